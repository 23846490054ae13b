"""Packs one instance with a solver from PyPI: peers.py NAME QUESTION ANSWER.

Both are JSON files. The answer is [left, bottom, turned] for each rectangle, in order, and whether
the height is proven optimal. packingsolver and spyrrow shorten a strip that runs along x, so x and y
are swapped on the way in and out.
"""

import json
import math
import os
import sys
from pathlib import Path


def packingsolver(strip, sizes, rotate, seconds, cores):
    import packingsolver.rectangle as solver

    # It takes whole numbers. Sizes are rounded up, by a millionth of the strip at most.
    lengths = [strip, *(side for size in sizes for side in size)]
    scale = 1 if all(float(length).is_integer() for length in lengths) else 1e6 / strip
    whole = [[math.ceil(side * scale) for side in size] for size in sizes]

    builder = solver.InstanceBuilder()
    builder.set_objective(solver.Objective.OpenDimensionX)
    builder.add_bin_type(sum(map(max, whole)), math.floor(strip * scale))
    for width, height in whole:
        builder.add_item_type(height, width, oriented=not rotate)
    parameters = solver.OptimizeParameters()
    parameters.time_limit = seconds
    parameters.verbosity_level = 0
    solution = solver.optimize(builder.build(), parameters).solution

    if solution.number_of_bins() == 0:
        sys.exit("packingsolver found no packing in time")
    items = sorted(solution.bin(0).items, key=lambda item: item.item_type_id)
    return [[item.y / scale, item.x / scale, item.rotate] for item in items], False


def spyrrow(strip, sizes, rotate, seconds, cores):
    import spyrrow as solver

    # It works in single precision. A margin of a millionth of the strip covers the rounding.
    margin = strip * 1e-6
    angles = [0, 90] if rotate else [0]
    items = []
    for index, (width, height) in enumerate(sizes):
        x, y = height / 2 + margin, width / 2 + margin
        items.append(solver.Item(str(index), [(-x, -y), (x, -y), (x, y), (-x, y)], 1, angles))
    config = solver.StripPackingConfig(
        early_termination=False, total_computation_time=seconds, num_workers=cores, seed=0
    )
    solution = solver.StripPackingInstance("strip", strip, items).solve(config)

    places = []
    for item in sorted(solution.placed_items, key=lambda item: int(item.id)):
        turned = round(item.rotation / 90) % 2 == 1
        width, height = sizes[int(item.id)][:: -1 if turned else 1]
        x, y = item.translation
        places.append([y - width / 2, x - height / 2, turned])
    return places, False


def cp_sat(strip, sizes, rotate, seconds, cores):
    from ortools.sat.python import cp_model

    if rotate or not all(float(side).is_integer() for size in sizes for side in size):
        sys.exit("the CP-SAT model takes whole numbers, without rotation")
    strip, sizes = int(strip), [(int(width), int(height)) for width, height in sizes]
    model, most = cp_model.CpModel(), sum(height for _, height in sizes)
    top = model.new_int_var(math.ceil(sum(w * h for w, h in sizes) / strip), most, "top")
    corners, across, up = [], [], []
    for width, height in sizes:
        x, y = model.new_int_var(0, strip - width, ""), model.new_int_var(0, most, "")
        model.add(y + height <= top)
        corners.append((x, y))
        across.append(model.new_fixed_size_interval_var(x, width, ""))
        up.append(model.new_fixed_size_interval_var(y, height, ""))
    model.add_no_overlap_2d(across, up)
    model.add_cumulative(up, [width for width, _ in sizes], strip)
    model.minimize(top)

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = cores
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        sys.exit("CP-SAT found no packing in time")
    places = [[solver.value(x), solver.value(y), False] for x, y in corners]
    return places, status == cp_model.OPTIMAL


def main(name, question, answer):
    question = json.loads(Path(question).read_text())
    # packingsolver has no setting for its threads, so the process is held to its cores.
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: question["cores"]])
    solve = {"packingsolver": packingsolver, "spyrrow": spyrrow, "CP-SAT": cp_sat}[name]
    Path(answer).write_text(json.dumps(solve(**question)))


if __name__ == "__main__":
    main(*sys.argv[1:])
