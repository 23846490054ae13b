//! What a screen reader is told on the play screen: each block, each move, the skyline and the hints.

use block_ui::handling::slide::Axis;
use block_ui::handling::{Hand, Surface};
use block_ui::{length_figure, length_text, size_words};
use blocks::{Block, BlockKind, Obstacle, TOLERANCE};
use flipstack_host::input::Key;
use flipstack_host::text;
use flipstack_host::ui::Page;

use super::skyline::{self, Stretch};
use super::state::Play;
use crate::board::Spot;
use crate::hints::Hint;

/// A level with more blocks has no list of them, and no control for each.
pub const MAX_LISTED: usize = 60;
/// A move of more blocks than this only counts them, and so does a longer list of neighbours.
const MAX_NAMED: usize = 4;
const MAX_GAPS: usize = 12;

/// Where a block touches another.
#[derive(Clone, Copy)]
enum Side {
    Below,
    Left,
    Right,
    Above,
}

impl Side {
    /// The axis that crosses this side, and which of a block's two edges on that axis it is.
    fn edge(self) -> (Axis, usize) {
        match self {
            Self::Below => (Axis::Y, 0),
            Self::Above => (Axis::Y, 1),
            Self::Left => (Axis::X, 0),
            Self::Right => (Axis::X, 1),
        }
    }
}

fn joined(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences.into_iter().filter(|it| !it.is_empty())).join(" ")
}

/// A block is known by its place in the level, which no move changes.
pub fn name(play: &Play, index: usize) -> String {
    let number = (index + 1).to_string();
    match play.block(index).is_fixed() {
        true => text!("say-fixed-name", number = number),
        false => text!("say-name", number = number),
    }
}

fn names(play: &Play, indices: impl Iterator<Item = usize>) -> Option<String> {
    let indices = Vec::from_iter(indices);
    let named = Vec::from_iter(indices.iter().take(MAX_NAMED).map(|&index| name(play, index)));
    match indices.len() - named.len() {
        _ if named.is_empty() => None,
        0 => Some(named.join(", ")),
        more => Some(text!("say-and-more", names = named.join(", "), count = more)),
    }
}

fn span(play: &Play, axis: Axis, block: &Block) -> String {
    let [from, to] = axis.edges(block).map(|edge| length_figure(edge, play.session.unit));
    match axis {
        Axis::X => text!("say-across", from = from, to = to),
        Axis::Y => text!("say-up", from = from, to = to),
    }
}

fn place(play: &Play, block: &Block) -> String {
    text!("say-place", across = span(play, Axis::X, block), up = span(play, Axis::Y, block))
}

fn size(play: &Play, index: usize, block: &Block) -> String {
    let kind = if block.kind() == BlockKind::Unturnable { "unturnable" } else { "free" };
    text!(
        "say-size",
        name = name(play, index),
        size = size_words(block, play.session.unit),
        kind = kind
    )
}

/// The blocks in the box, but for this one and those in hand.
fn others(play: &Play, index: usize) -> impl Iterator<Item = (usize, &Block)> {
    play.board().boxed().filter(move |&(other, _)| other != index && !play.stats().held[other])
}

fn overlaps(play: &Play, index: usize, block: &Block) -> Option<String> {
    let met = others(play, index).filter(|(_, other)| other.intersects(block));
    names(play, met.map(|it| it.0)).map(|names| text!("say-overlaps", names = names))
}

fn contact(play: &Play, index: usize, block: &Block, side: Side) -> Option<String> {
    let (axis, end) = side.edge();
    let meets = |edge: f64| (edge - axis.edges(block)[end]).abs() <= 2.0 * TOLERANCE;
    let touched = others(play, index).filter(|(_, other)| {
        meets(axis.edges(other)[1 - end]) && axis.other().gap(block, other) < -2.0 * TOLERANCE
    });
    Some(match (side, names(play, touched.map(|it| it.0))) {
        (Side::Below, Some(names)) => text!("say-below", names = names),
        (Side::Left, Some(names)) => text!("say-left", names = names),
        (Side::Right, Some(names)) => text!("say-right", names = names),
        (Side::Above, Some(names)) => text!("say-above", names = names),
        (Side::Below, None) if meets(0.0) => text!("say-floor").into(),
        (Side::Left, None) if meets(0.0) => text!("say-left-wall").into(),
        (Side::Right, None) if meets(1.0) => text!("say-right-wall").into(),
        (_, None) => return None,
    })
}

/// What a block overlaps, or else what it touches. `unsupported` is said if nothing is under it.
fn surroundings(play: &Play, index: usize, block: &Block, unsupported: String) -> String {
    overlaps(play, index, block).unwrap_or_else(|| {
        let [below, sides @ ..] = [Side::Below, Side::Left, Side::Right, Side::Above]
            .map(|side| contact(play, index, block, side));
        joined([below.unwrap_or(unsupported)].into_iter().chain(sides.into_iter().flatten()))
    })
}

/// A block's name, size, kind and place.
pub fn block(play: &Play, index: usize) -> String {
    let mut held = play.handling.hand().into_iter().flat_map(|it| it.indexed_group_at(it.block));
    let (held, block) = (held.find(|it| it.0 == index).map(|it| it.1), play.block(index));
    let size = size(play, index, &held.unwrap_or(block));
    match held {
        Some(held) => text!("say-block-in-hand", block = size, place = place(play, &held)),
        None if play.is_shelved(index) => text!("say-block-on-shelf", block = size),
        None => text!("say-block-in-box", block = size, place = place(play, &block)),
    }
}

/// The block that the keys have chosen, with what it touches.
pub fn chosen(play: &Play, index: usize) -> String {
    let around = (!play.is_shelved(index))
        .then(|| surroundings(play, index, &play.block(index), text!("say-unsupported").into()));
    let selected = play.selection.has(index).then(|| text!("say-selected").into());
    joined([block(play, index)].into_iter().chain(around).chain(selected))
}

fn around_hand(play: &Play, hand: &Hand) -> String {
    let landing = hand.landing.map(|landing| {
        text!("say-landing", height = length_figure(landing.bottom(), play.session.unit))
    });
    match hand.obstacle {
        Some(Obstacle::Frame) => text!("say-sticks-out").into(),
        Some(Obstacle::Block) => {
            overlaps(play, hand.index, &hand.block).unwrap_or(text!("say-group-overlaps").into())
        }
        None => surroundings(play, hand.index, &hand.block, landing.unwrap_or_default()),
    }
}

/// The block in hand, or else the chosen one.
pub fn current(play: &Play) -> String {
    match (play.handling.hand(), play.handling.chosen) {
        (Some(hand), _) => {
            let count = hand.blocks().count();
            let group = (count > 1).then(|| text!("say-group", count = count));
            joined([block(play, hand.index), around_hand(play, hand)].into_iter().chain(group))
        }
        (None, Some(index)) => chosen(play, index),
        (None, None) => text!("say-none-chosen").into(),
    }
}

/// After a step along one axis. The other has not changed, so it is left out.
pub fn step(play: &Play, axis: Axis) -> String {
    let words = |hand: &Hand| {
        text!("say-step", span = span(play, axis, &hand.block), around = around_hand(play, hand))
    };
    play.handling.hand().map(words).unwrap_or_default()
}

/// Where these blocks are now, and how the stack stands. `before` is where every block was.
pub fn moved(play: &Play, before: &[Spot], held: Option<usize>) -> String {
    let spots = play.board().spots();
    let changed = Vec::from_iter((0..spots.len()).filter(|&it| before[it] != spots[it]));
    let rests = |&index: &usize| match spots[index] {
        Spot { shelved: true, .. } => text!("say-shelved", name = name(play, index)),
        Spot { block, .. } => joined([
            text!("say-rests", name = name(play, index), place = place(play, &block)),
            surroundings(play, index, &block, text!("say-unsupported").into()),
        ]),
    };
    let blocks = match changed.len() {
        0 => return held.as_ref().map(rests).unwrap_or_default(),
        count if count > 1 && play.board().is_cleared() => text!("say-cleared").into(),
        1..=MAX_NAMED => joined(changed.iter().map(rests)),
        count => text!("say-moved", count = count),
    };
    joined([blocks, state(play)])
}

/// The height of the blocks that are not in hand, and what is left to do.
pub fn state(play: &Play) -> String {
    let stats = play.stats();
    let height = text!("say-height", height = length_text(stats.height, play.session.unit));
    joined([
        height,
        match (stats.overlapping, stats.shelved) {
            (count @ 1.., _) => text!("say-overlapping", count = count),
            (0, 0) if play.is_holding() => String::new(),
            (0, 0) => text!("say-all-in").into(),
            (0, count) => text!("say-shelf", count = count),
        },
    ])
}

/// The top of the blocks from left to right, and the gaps under it.
pub fn skyline(play: &Play) -> String {
    let resting = play.board().boxed().filter(|&(index, _)| !play.stats().held[index]);
    let blocks = Vec::from_iter(resting.map(|(_, &block)| block));
    let length = |length| length_figure(length, play.session.unit);
    let stretch = |Stretch { left, right, height }| {
        text!("say-stretch", from = length(left), to = length(right), height = length(height))
    };
    let tops = Vec::from_iter(skyline::tops(&blocks).into_iter().map(stretch)).join("; ");
    let gaps = skyline::covered_gaps(&blocks);
    let named = gaps.iter().take(MAX_GAPS).map(|gap| text!("say-gap", place = place(play, gap)));
    let more =
        (gaps.len() > MAX_GAPS).then(|| text!("say-more-gaps", count = gaps.len() - MAX_GAPS));
    let tops = match blocks.len() > skyline::MAX_EXACT {
        true => text!("say-rough-skyline", tops = tops),
        false => text!("say-skyline", tops = tops),
    };
    joined([tops].into_iter().chain(named).chain(more).chain([state(play)]))
}

/// Every block: first those on the shelf, and then those in the box.
pub fn list(play: &Play) -> String {
    if play.count() > MAX_LISTED {
        return text!("say-too-many", count = play.count());
    }
    let mut order = Vec::from_iter(0..play.count());
    order.sort_by_key(|&index| !play.is_shelved(index));
    joined(order.into_iter().map(|index| block(play, index)))
}

/// The size of the box, its fixed blocks, and the height of a friend's packing.
pub fn about_box(play: &Play) -> String {
    let session = &play.session;
    let size = session.unit.map(|unit| text!("say-box-cells", count = unit.across()));
    let fixed = Some(session.fixed.len()).filter(|&count| count > 0);
    let friend = session.level.challenge.as_ref().map(|it| length_text(it.height, session.unit));
    let size = size.unwrap_or_else(|| text!("say-box-plain").into());
    let fixed = fixed.map(|count| text!("say-fixed-count", count = count));
    joined(
        [size].into_iter().chain(fixed).chain(friend.map(|it| text!("tile-friend", height = it))),
    )
}

/// What is said when the level opens.
pub fn opening(play: &Play, page: Page) -> String {
    let [next, pick, skyline, list, clear] =
        [Key::PageDown, Key::Enter, Key::Char('k'), Key::Char('l'), Key::Char('c')]
            .map(|key| page.key_name(key));
    let keys = match page.uses_gamepad() {
        true => text!("next-choose", device = page.device(), key = pick),
        false => text!("say-keys", next = next, pick = pick, skyline = skyline, list = list),
    };
    let clear = (play.stats().overlapping > 0).then(|| text!("say-clear-key", key = clear));
    let note = play.session.level.note().map(String::from);
    let level = [about_box(play)].into_iter().chain(note).chain([state(play)]);
    joined(level.chain(clear).chain([keys]))
}

/// What is said with the first block that is picked up.
pub fn carrying_keys(play: &Play, page: Page) -> String {
    let [turn, drop, put] = [Key::Space, Key::Char('d'), Key::Enter].map(|key| page.key_name(key));
    let device = page.device();
    let more = match play.session.unit {
        _ if page.uses_gamepad() => "",
        Some(_) => text!("say-cell-keys"),
        None => text!("say-edge-keys"),
    };
    joined([
        text!("next-holding", device = device, turn = turn, drop = drop, put = put),
        more.into(),
    ])
}

/// A hint that the screen gives by ringing a block and marking its place.
pub fn hint(play: &Play, page: Page) -> Option<String> {
    let (Hint::Place(placing), key) = (play.hints.hint()?, page.key_name('h')) else { return None };
    let (index, target) = (placing.block, &placing.target);
    if play.hints.placing().is_none() {
        return Some(text!(
            "say-hint-block",
            name = name(play, index),
            count = placing.to_move,
            key = key
        ));
    }
    let held = play.handling.hand().filter(|hand| hand.index == index).map(|hand| hand.block);
    let way =
        if held.unwrap_or(play.block(index)).width() == target.width() { "same" } else { "turned" };
    let goal =
        text!("say-hint-place", name = name(play, index), way = way, place = place(play, target));
    let in_the_way = names(play, placing.in_the_way.iter().copied())
        .map(|names| text!("say-hint-in-the-way", names = names, key = key));
    Some(joined([goal].into_iter().chain(in_the_way)))
}
