//! The analysis board: move for both players, with every value in sight.

mod editor;
mod line;
mod list;
mod study;
mod view;

use std::time::Duration;

use flip_core::review::Variation;
use flip_core::rules::{Match, Move, Seat};
use flipstack_host::draw::{Align, Canvas};
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, Sound, panel, spread};

use self::editor::{PositionEditor, from_position};
use self::line::BestLine;
use self::list::MoveList;
use self::study::Study;
use self::view::Layout;
use super::choosing::Pointing;
use super::destination::Destination;
use super::frame::Frame;
use super::handling::Gesture;
use super::help;
use super::shared_solver::SharedSolver;

pub struct Board {
    study: Study,
    list: MoveList,
    /// Why the last thing tried did nothing.
    complaint: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Gesture(Gesture),
    /// From the list.
    Choose(Move),
    /// Along the best line, as far as this move of it.
    Follow(usize),
    BestMove,
    Earlier,
    Later,
    Leave,
    SetUp,
    Copy,
    Paste(String),
    PlayOn,
}

impl Board {
    pub fn new(variation: Variation, solver: &SharedSolver, context: &Context) -> Self {
        Self {
            study: Study::new(variation, solver, context),
            list: MoveList::default(),
            complaint: None,
        }
    }

    /// At the start of a match that nobody has played.
    pub fn at_start_of(game: &Match, context: &Context) -> Self {
        Self::new(Variation::new(game, 0), &SharedSolver::default(), context)
    }

    fn complain(&mut self, reason: String, context: &mut Context) {
        self.complaint = Some(reason);
        context.play(Sound::Refuse);
    }

    fn prompt(&self) -> String {
        match self.study.variation().branch() {
            _ if self.study.choosing().handling.is_flipping() => {
                "Press the number of the die to flip.".into()
            }
            _ if self.study.is_working() => "Working out every move…".into(),
            Some(branch) => format!(
                "A variation from move {}. Try more moves, or leave it to go back.",
                branch + 1
            ),
            None => "Try a move for either player: click a die, the list or the best line.".into(),
        }
    }
}

impl Scene for Board {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let (layout, is_open) = (Layout::new(context), !self.study.round().state().is_over());
        let on_felt = self.study.choosing().commands(&layout.frame.felt, true).into_iter();
        let mut commands: Vec<_> = on_felt.map(|command| command.map(Action::Gesture)).collect();
        let rows = self.list.rows(self.study.values(), layout.list).into_iter();
        commands.extend(rows.map(|((choice, _), row)| {
            Command::area(Action::Choose(choice)).at(row).pointer_only()
        }));
        let words = (0..).map(|index| Command::area(Action::Follow(index)).pointer_only());
        commands.extend(spread(BestLine::new(self.study.best_line(), layout.line).places(), words));

        let (cursor, [z, y]) =
            (self.study.variation().cursor(), ['z', 'y'].map(|letter| Key::Char(letter).ctrl()));
        let step = |action, label, key| {
            Command::new(action, label).key(key).repeating().help("Step through the moves")
        };
        let [steps, tools, leave, play_on] = layout.buttons;
        let places = steps.columns(2, GAP / 2.0).chain(tools.columns(2, GAP / 2.0));
        commands.extend(spread(
            places.chain([leave, play_on]),
            [
                step(Action::Earlier, "Earlier", Key::Left).key(z).enabled(cursor > 0),
                step(Action::Later, "Later", Key::Right)
                    .key(y)
                    .enabled(cursor < self.study.variation().end()),
                Command::new(Action::BestMove, "Best")
                    .key('b')
                    .help("Make the best move")
                    .enabled(!self.study.best_line().is_empty()),
                Command::new(Action::SetUp, "Set up")
                    .key('s')
                    .help("Set up a position by hand, or type one"),
                Command::new(Action::Leave, "Leave variation")
                    .key('l')
                    .enabled(self.study.variation().branch().is_some()),
                Command::new(Action::PlayOn, "Play on from here")
                    .primary(true)
                    .key('p')
                    .enabled(is_open),
            ],
        ));
        commands.extend([
            Command::new(Action::Copy, "Copy the position").key(Key::Char('c').ctrl()),
            Command::paste(Action::Paste, "Paste a position"),
        ]);
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.complaint = None;
        let (game, cursor) = (self.study.variation().game(), self.study.variation().cursor());
        match action {
            Action::Gesture(gesture) => {
                if let Err(refusal) = self.study.handle(gesture, context) {
                    self.complain(refusal.to_string(), context);
                }
            }
            Action::Choose(choice) => self.study.make(&[choice], context),
            Action::Follow(last) => self.study.follow_best_line(last, context),
            Action::BestMove => self.study.follow_best_line(0, context),
            Action::Earlier => self.study.go(|variation| variation.seek(cursor - 1), context),
            Action::Later => self.study.go(|variation| variation.seek(cursor + 1), context),
            Action::Leave => self.study.go(Variation::leave, context),
            Action::SetUp => return Next::Push(PositionEditor::new(game).into()),
            Action::PlayOn => return Destination::PlayOn(Box::new(game.clone())).into(),
            Action::Copy => match game.round().state() {
                state if state.is_over() || state.change_for.is_some() => {
                    self.complain(
                        "A position can be copied only when a flip or a play is due.".into(),
                        context,
                    );
                }
                state => {
                    context.copy(state.position.to_string());
                    context.notify(format!("Copied {}", state.position));
                }
            },
            Action::Paste(text) => match editor::read_pasted(&text) {
                Ok(position) => {
                    *self = Self::at_start_of(
                        &from_position(game.setup(), position, Seat::One),
                        context,
                    )
                }
                Err(why) => {
                    context.notify(format!("That is not a position: {why}."));
                    context.play(Sound::Refuse);
                }
            },
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        self.list
            .input(input, self.study.values().len(), Layout::new(context).list)
            .then_some(Next::Stay)
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        if let Some(game) = result.take() {
            *self = Self::at_start_of(&game, context);
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        // Each moment's list starts at its best move.
        if self.study.advance(elapsed) {
            self.list = MoveList::default();
        }
        if self.study.has_failed() { Next::Back } else { Next::Stay }
    }

    fn is_animating(&self) -> bool {
        self.study.choosing().tableau.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, layout) = (context.theme(), Layout::new(context));
        let Frame { page, felt, .. } = layout.frame;
        let pointing = Pointing::of(highlight, |action| match *action {
            Action::Gesture(gesture) => Some(gesture),
            _ => None,
        });
        let (listed, followed) = match highlight.hovered {
            Some(Action::Choose(choice)) => (Some(choice), None),
            Some(Action::Follow(index)) => (None, Some(index)),
            _ => (None, None),
        };
        page.draw_title(canvas, "Flip · Analysis board", theme);
        view::draw_felt(canvas, &self.study, &felt, pointing, theme);
        panel(canvas, layout.strip, theme);
        view::draw_line(canvas, &self.study, &layout, followed, theme);
        panel(canvas, layout.frame.panel, theme);
        let heading =
            format!("Values for {}", self.study.variation().game().setup().name(Seat::One));
        let style = theme.body().bold().fitted(&heading, layout.list_heading.width);
        canvas.label(&heading, layout.list_heading, Align::Left, style);
        self.list.draw(
            canvas,
            self.study.values(),
            [self.study.variation().played_next(), listed],
            layout.list,
            theme,
        );
        match &self.complaint {
            Some(complaint) => page.draw_prompt(canvas, complaint, theme.bad, theme),
            None => page.draw_prompt(canvas, &self.prompt(), theme.text, theme),
        }
    }

    fn help(&self) -> Sheet {
        help::board()
    }
}
