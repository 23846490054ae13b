//! A player who cannot see, and packs a level of BlockGame from what is said.

/// Presses a key, named as xdotool names it, and returns what is said in answer.
pub type Press<'a> = &'a mut dyn FnMut(&str) -> String;

/// In the figures that are said: cells, or shares of the box.
#[derive(Debug, Clone, Copy)]
struct Place {
    left: f64,
    bottom: f64,
    width: f64,
    height: f64,
}

#[derive(Debug, Clone)]
struct Piece {
    name: String,
    width: f64,
    height: f64,
    can_turn: bool,
}

/// Decimals are said to three places.
const CLOSE: f64 = 0.002;

fn numbers(text: &str) -> Vec<f64> {
    text.split([' ', ',', ';']).filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}

#[track_caller]
fn numbers_after(heard: &str, word: &str) -> Vec<f64> {
    numbers(heard.split_once(word).unwrap_or_else(|| panic!("no {word:?} in {heard:?}")).1)
}

fn overlap(a: &Place, b: &Place) -> bool {
    let meet =
        |a: f64, a_size: f64, b: f64, b_size: f64| a + a_size > b + CLOSE && b + b_size > a + CLOSE;
    meet(a.left, a.width, b.left, b.width) && meet(a.bottom, a.height, b.bottom, b.height)
}

/// Adds a place for each piece to `taken`, under `ceiling`. Each lies against a wall or another's side.
fn pack(pieces: &[Piece], taken: &mut Vec<Place>, side: f64, ceiling: f64) -> bool {
    let Some((piece, rest)) = pieces.split_first() else { return true };
    let edges =
        |edge: fn(&Place) -> f64| Vec::from_iter([0.0].into_iter().chain(taken.iter().map(edge)));
    let (lefts, bottoms) = (edges(|it| it.left + it.width), edges(|it| it.bottom + it.height));
    let sizes = [(piece.width, piece.height), (piece.height, piece.width)];
    for (width, height) in sizes.into_iter().take(1 + usize::from(piece.can_turn)) {
        for &left in lefts.iter().chain(&[side - width]) {
            for &bottom in bottoms.iter().chain(&[ceiling - height]) {
                let place = Place { left, bottom, width, height };
                let is_inside = left.min(bottom) > -CLOSE
                    && left + width < side + CLOSE
                    && bottom + height < ceiling + CLOSE;
                if is_inside && !taken.iter().any(|other| overlap(&place, other)) {
                    taken.push(place);
                    if pack(rest, taken, side, ceiling) {
                        return true;
                    }
                    taken.pop();
                }
            }
        }
    }
    false
}

/// Steps until the block's left or lower edge is heard to be at `goal`.
fn step_to(goal: f64, mut now: f64, word: &str, [back, on]: [&str; 2], press: Press) {
    for _ in 0..200 {
        if (now - goal).abs() < CLOSE {
            return;
        }
        now = numbers_after(&press(if now > goal { back } else { on }), word)[0];
    }
    panic!("the block never came to {goal} {word}");
}

/// Packs a level that has a perfect fit, and whose blocks are on the shelf. `opening` is what was
/// said when it opened. Returns what the last move says.
pub fn solve(opening: &str, press: Press) -> String {
    let (side, has_cells) = (numbers_after(opening, "The box is")[0], opening.contains("cells"));
    let (mut pieces, mut taken) = (Vec::new(), Vec::new());
    for sentence in press("l").split(". ") {
        let name = sentence.split_inclusive(',').next().unwrap().into();
        match numbers(sentence)[..] {
            [_, width, height, left, _, bottom, _] if sentence.starts_with("Fixed") => {
                taken.push(Place { left, bottom, width, height })
            }
            [_, width, height] => pieces.push(Piece {
                name,
                width,
                height,
                can_turn: !sentence.contains("unturnable"),
            }),
            _ => panic!("{sentence:?} is not a block on the shelf"),
        }
    }
    pieces.sort_by(|a, b| (b.width * b.height).total_cmp(&(a.width * a.height)));
    let (fixed, area) = (taken.len(), pieces.iter().map(|it| it.width * it.height).sum::<f64>());
    let mut ceilings = (1..=side as u32).map(f64::from).filter(|_| has_cells).chain([area / side]);
    assert!(ceilings.any(|ceiling| pack(&pieces, &mut taken, side, ceiling)), "{pieces:?}");

    let mut moves = Vec::from_iter(pieces.iter().zip(&taken[fixed..]));
    moves.sort_by(|a, b| (a.1.bottom + a.1.left / 1e3).total_cmp(&(b.1.bottom + b.1.left / 1e3)));
    let mut last = String::new();
    for (piece, place) in moves {
        assert!((0..=pieces.len()).any(|_| press("Next").starts_with(&piece.name)), "{piece:?}");
        let mut heard = press("Return");
        if (piece.width - place.width).abs() > CLOSE {
            heard = press("space");
        }
        let [left, bottom] = ["across", ", up"].map(|word| numbers_after(&heard, word)[0]);
        last = if has_cells {
            step_to(place.left, left, "across", ["ctrl+shift+Left", "ctrl+shift+Right"], press);
            step_to(place.bottom, bottom, "up", ["ctrl+shift+Down", "ctrl+shift+Up"], press);
            press("Return")
        } else {
            step_to(place.left, left, "across", ["ctrl+Left", "ctrl+Right"], press);
            press("d")
        };
        assert!(last.contains(&format!("{} rests", piece.name.trim_end_matches(','))), "{last}");
    }
    last
}
