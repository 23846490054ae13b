//! A match at the table, with the log and the coach beside it.

use flip_core::rules::{Match, Setup};
use flip_core::words;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next};
use flipstack_host::ui::{GAP, Room, Theme, spread};

use super::destination::Destination;
use super::frame::bottom_row;
use super::result::RoundResult;
use super::table::{self, Aids, Commands, Mode, Table, command};
use crate::choices::Choices;
use crate::records::Records;
use crate::session::{Kind, Session};
use crate::unfinished::Unfinished;

pub fn table(session: Session, context: &Context) -> Table<Contest> {
    Table::new(Contest::default(), session, Choices::load(context.store()).coaching)
}

/// A match that was asked for with no set-up screen. Until the first move it offers what that
/// screen would have: the unfinished match, or the lesson.
pub fn table_with_offer(setup: Setup, context: &Context) -> Table<Contest> {
    let offer = match Unfinished::latest(context.store()) {
        Some(_) => Some(Action::Resume),
        None => Records::load(context.store()).is_newcomer().then_some(Action::Lesson),
    };
    let coaching = Choices::load(context.store()).coaching;
    Table::new(Contest { offer, ..Contest::default() }, Session::new(setup, Kind::Match), coaching)
}

#[derive(Default)]
pub struct Contest {
    offer: Option<Action>,
    drawer: Drawer,
}

/// The controls that are seldom needed.
#[derive(Clone, Copy, Default, PartialEq)]
enum Drawer {
    #[default]
    Closed,
    Open,
    ConfirmingResignation,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    NextRound,
    Summary,
    PlayAgain,
    Resume,
    Lesson,
    More,
    Resign,
}

/// The seed, and whether the result will be kept apart. It has a line of its own if it needs one.
fn note(session: &Session, area: Rect, theme: &Theme) -> (String, Rect) {
    let setup = session.game().setup();
    let seed = setup.rolls.is_empty().then(|| format!("Seed {}", setup.seed));
    let standing = words::copy_or_aided(session.is_copy(), session.is_aided()).map(String::from);
    let text = standing.into_iter().chain(seed).collect::<Vec<_>>().join(" · ");
    let mut rest = area;
    let heading = rest.cut_top(24.0);
    let is_beside = theme.small().width(&text) < heading.width - 52.0;
    let place =
        if is_beside { heading } else { rest.cut_top(theme.small().height(&text, area.width)) };
    (text, place)
}

impl Mode for Contest {
    type Action = Action;

    const KEEPS_SCORE: bool = true;

    fn title(&self, game: &Match) -> String {
        format!("Flip · Round {}", game.round_number())
    }

    fn commands(
        &self,
        session: &Session,
        aids: Aids<Action>,
        area: &mut Rect,
        room: Room,
    ) -> Commands<Action> {
        let [warnings, values, history, hint] = [(); 4].map(|()| bottom_row(area, room));
        let is_open = self.drawer != Drawer::Closed;
        let [resigning, forced, fast] = [(); 3].map(|()| is_open.then(|| bottom_row(area, room)));
        let offer = self.offer.filter(|_| !session.has_begun() && !is_open).map(|offer| {
            area.cut_bottom(GAP);
            let (label, key) = if offer == Action::Resume {
                ("Continue last match", 'c')
            } else {
                ("Learn to play", 'l')
            };
            command(offer, label).primary(true).key(key).at(bottom_row(area, room))
        });
        let more = command(Action::More, "More").choice(is_open).key('m');
        let more = more.help("Show the pace, forced change and resigning");
        let resign = match self.drawer {
            Drawer::ConfirmingResignation => command(Action::Resign, "Yes, resign").alarming(),
            _ => command(Action::Resign, "Resign"),
        };
        let resign =
            resign.key('g').help("Give the match up").enabled(session.game().winner().is_none());
        let places = hint.columns(2, GAP / 2.0).chain(history.columns(2, GAP / 2.0));
        let always = [aids.hint, more, aids.undo, aids.redo, aids.values, aids.warnings];
        let drawer = [aids.fast_pace.at(fast), aids.forced_change.at(forced), resign.at(resigning)];
        offer
            .into_iter()
            .chain(spread(places.chain([values, warnings]), always))
            .chain(drawer)
            .collect()
    }

    fn draw_panel(&self, canvas: &mut Canvas, session: &Session, area: Rect, context: &Context) {
        let (theme, heading) = (context.theme(), Rect { height: 24.0, ..area });
        canvas.label("Moves", heading, Align::Left, theme.body().bold());
        match note(session, area, theme) {
            (text, place) if place == heading => {
                canvas.label(&text, place, Align::Right, theme.small())
            }
            (text, place) => _ = canvas.paragraph(&text, place, Align::Left, theme.small()),
        }
    }

    fn log_place(&self, session: &Session, mut area: Rect, context: &Context) -> Option<Rect> {
        area.cut_top(note(session, area, context.theme()).1.bottom() - area.y + GAP / 2.0);
        Some(area)
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let winner = game.setup().player(game.round().outcome()?.winner);
        Some(if game.winner().is_some() {
            RoundResult {
                headline: format!("{} wins the match", winner.name),
                detail: format!("{}{}.", words::congratulations(game), words::scores(game)),
                festive: winner.computer.is_none(),
                prompt: "The summary comes next, and shows where the match turned.",
            }
        } else {
            RoundResult {
                headline: format!("{} wins the round", winner.name),
                detail: format!("{}.", words::scores(game)),
                festive: false,
                prompt: "Roll for the next round, or review this one to see where it was decided.",
            }
        })
    }

    fn result_commands(&self, game: &Match) -> Commands<Action> {
        let onward = |action, label| command(action, label).primary(true).key(Key::Enter);
        match game.winner() {
            Some(_) => vec![
                onward(Action::Summary, "Summary"),
                command(Action::PlayAgain, "Play again").key('p'),
                table::review(),
            ],
            None => vec![
                onward(Action::NextRound, "Next round").help("Start the next round"),
                table::review(),
            ],
        }
    }

    fn sequel(&self, game: &Match) -> Option<Action> {
        game.winner().map(|_| Action::Summary)
    }

    fn act(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Next {
        match (action, self.drawer) {
            (Action::NextRound, _) => session.next_round(),
            (Action::More, Drawer::Closed) => self.drawer = Drawer::Open,
            (Action::More, _) => self.drawer = Drawer::Closed,
            (Action::Resign, Drawer::ConfirmingResignation) => session.resign(),
            (Action::Resign, _) => self.drawer = Drawer::ConfirmingResignation,
            (Action::Lesson, _) => return Destination::Lesson.into(),
            (Action::Summary, _) => {
                let id = session.archived().map(|(id, _)| id);
                return Destination::Summary(id, Box::new(session.match_file())).into();
            }
            (Action::Resume, _) => {
                let saved = Unfinished::latest(context.store());
                return saved.map_or(Next::Back, |saved| Destination::from(saved).into());
            }
            (Action::PlayAgain, _) => {
                let setup = session.game().setup().with_seed(context.fresh_seed());
                return Destination::from(Session::new(setup, Kind::Match)).into();
            }
        }
        Next::Stay
    }

    fn changed(&mut self, _: &Match, _: &Context) {
        self.drawer = Drawer::Closed;
    }

    fn prompt(&self, _: &Match) -> Option<&'static str> {
        match self.drawer {
            Drawer::Closed => None,
            Drawer::Open => Some(
                "Auto-take takes forced change for you: the only choice that keeps you in the round.",
            ),
            Drawer::ConfirmingResignation => {
                Some("Resigning loses the match. Press it again to resign, or play on.")
            }
        }
    }
}
