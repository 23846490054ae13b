"""Lets the window tests use AT-SPI through the library that Orca uses.

It reads a request on each line, and answers each with a line of JSON.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

announcements = []


def controls():
    desktop = pyatspi.Registry.getDesktop(0)
    desktop.clearCache()
    return [node for program in desktop for window in program for node in window if node]


def describe(node):
    return {
        "name": node.name,
        "role": node.getRoleName(),
        "description": node.description,
        "states": [pyatspi.stateToString(state) for state in node.getState().getStates()],
    }


def answer(verb, name):
    if verb == "announcements":
        return announcements
    if verb == "read":
        return [describe(node) for node in controls()]
    for node in controls():
        if node.name == name and node.getState().contains(pyatspi.STATE_ENABLED):
            if verb == "focus":
                return node.queryComponent().grabFocus()
            if "Action" in node.get_interfaces():
                return node.queryAction().doAction(0)
    return None


def serve(_source, _condition):
    line = sys.stdin.readline()
    if not line:
        pyatspi.Registry.stop()
        return False
    verb, _, name = line.rstrip("\n").partition(" ")
    try:
        reply = answer(verb, name)
    except (GLib.Error, IndexError, TypeError):
        # The screen changed while it was being read. The test asks again.
        reply = None
    print(json.dumps(reply), flush=True)
    return True


pyatspi.Registry.registerEventListener(
    lambda event: announcements.append(event.any_data), "object:announcement"
)
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, serve)
pyatspi.Registry.start(gil=False)
