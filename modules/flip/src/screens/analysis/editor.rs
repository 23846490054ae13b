//! The screen on which a position is set up, die by die or as text, for the analysis board.

use std::time::Duration;

use flip_core::rules::{Dice, Face, Match, Position, PositionError, Round, Seat, Setup};
use flipstack_host::draw::Canvas;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Layout, Role, Sheet, Sound, View};

use crate::screens::board::{Board, DieId, Marks, Pile, draw_dice};
use crate::screens::parts::{board_screen, button_row, captioned, tight_column};
use crate::screens::speech;
use crate::wording::Names;
use flipstack_host::text;

/// A match between the same players that starts from a position.
pub fn from_position(setup: &Setup, position: Position, first: Seat) -> Match {
    Match::new(Setup {
        position: Some(position),
        swapped: first == Seat::Two,
        ..setup.with_seed(setup.seed)
    })
}

/// Also accepts a position in quotes, and a line printed by `flip solve`.
pub fn read_pasted(text: &str) -> Result<Position, PositionError> {
    let bare = |text: &str| text.trim().trim_matches(['"', '\'', '`', '\u{feff}']).parse();
    bare(text).or_else(|why| bare(text.split('\t').next().unwrap_or_default()).or(Err(why)))
}

/// Why some text is not a position.
pub fn fault(error: PositionError) -> String {
    match error {
        PositionError::Parts => text!("analysis-error-parts").into(),
        PositionError::NotADie(sign) => {
            text!("analysis-error-die", sign = sign.escape_debug().to_string())
        }
        PositionError::Slash => text!("analysis-error-slash").into(),
        PositionError::EmptyHand => text!("analysis-error-empty").into(),
        PositionError::TooManyDice(count) => {
            text!("analysis-error-too-many", most = Dice::MAX, count = count)
        }
    }
}

pub struct PositionEditor {
    setup: Setup,
    /// A hand may be empty while it is being made.
    position: Position,
    first: Seat,
    /// As typed, or else as the dice lie.
    text: String,
    board: Board,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// To a player's hand, or to the middle.
    Add(Option<Seat>, Face),
    /// Makes a flippable die unflippable, and removes any other.
    Touch(DieId),
    First(Seat),
    Text(String),
    Paste(String),
    Clear,
    Done,
}

impl PositionEditor {
    pub fn new(game: &Match) -> Self {
        let mut round = game.round().clone();
        // A position cannot say that change is due, so the play is taken back.
        if round.state().change_for.is_some() {
            round.undo();
        }
        let (position, first) = (round.state().position, round.chooser());
        let (setup, board) = (game.setup().clone(), Board::new(&round));
        Self { setup, position, first, text: position.to_string(), board }
    }

    fn game(&self) -> Match {
        from_position(&self.setup, self.position, self.first)
    }

    fn pile(&mut self, place: Pile) -> &mut Dice {
        let Pile::Hand { seat, flipped } = place else { return &mut self.position.middle };
        let hand =
            if seat == self.first { &mut self.position.mover } else { &mut self.position.other };
        if flipped { &mut hand.flipped } else { &mut hand.flippable }
    }

    fn add(&mut self, place: Pile, face: Face) {
        let pile = self.pile(place);
        *pile = *pile + Dice::one(face);
    }

    fn touch(&mut self, id: DieId) {
        let die = self.board.dice.die(id);
        let pile = self.pile(die.pile);
        *pile = *pile - Dice::one(die.face);
        if let Pile::Hand { seat, flipped: false } = die.pile {
            self.add(Pile::Hand { seat, flipped: true }, die.face);
        }
    }

    fn side_panel(&self, gap: f32) -> Layout<'_, Action> {
        let has_room = self.position.dice().len() < Dice::MAX;
        let rows = [Some(Seat::Two), None, Some(Seat::One)].map(|seat| {
            let caption = match seat {
                Some(seat) => text!("analysis-editor-add", name = self.setup.shown_name(seat)),
                None => text!("analysis-editor-add-middle").into(),
            };
            let buttons = Face::ALL.map(|face| {
                let button = Command::new(Action::Add(seat, face), face.to_string());
                let label = text!("analysis-editor-add-label", place = caption, face = face.pips());
                button.described(Role::Button, label).enabled(has_room)
            });
            captioned(&caption, button_row(buttons).gap(2.0))
        });
        let names = Seat::BOTH.map(|seat| (seat, self.setup.shown_name(seat)));
        let done =
            Command::new(Action::Done, text!("analysis-editor-done")).primary(true).key(Key::Enter);
        let buttons = tight_column()
            .push(Command::new(Action::Clear, text!("analysis-editor-clear")).key('c'))
            .push(done.enabled(read_pasted(&self.text).is_ok()));
        Layout::column()
            .gap(gap)
            .extend(rows)
            .push(captioned(
                text!("analysis-editor-first"),
                Layout::stack().choices(&names, self.first, Action::First),
            ))
            .space()
            .push(buttons)
    }
}

impl Scene for PositionEditor {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let board = self.board.view(&self.game(), context, |layout| {
            Layout::stack().keys(self.board.dice.all().into_iter().map(|die| {
                let area = Command::area(Action::Touch(die.id)).at(die.home(&layout));
                area.described(Role::Piece, self.board.dice.label(die.id, &self.setup))
            }))
        });
        let field = Command::field(Action::Text, "11355 346/6 2", &self.text, 40);
        let caption = text!("analysis-editor-text");
        let strip = captioned(caption, field.described(Role::Field, caption))
            .note(text!("analysis-editor-text-note"))
            .keys([Command::paste(Action::Paste, text!("analysis-paste"))])
            .justify(0.5)
            .padding(2.0 * GAP, 0.0);
        let (page, theme) = (context.page(), context.theme());
        let body = board_screen(board, Some(strip), self.side_panel(page.room.gap()), page);
        let view = View::new(text!("analysis-editor-title"), body);
        match read_pasted(&self.text) {
            Ok(_) => view
                .prompt(text!("analysis-editor-prompt"), theme.text)
                .spoken_prompt(text!("spoken-editor-keys")),
            Err(why) => view.prompt(fault(why), theme.warning),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (mut typed, mut moved) = (None, None);
        match action {
            Action::Add(seat, face) => self
                .add(seat.map_or(Pile::Middle, |seat| Pile::Hand { seat, flipped: false }), face),
            Action::Touch(id) => {
                self.touch(*moved.insert(id));
                context.play(Sound::Tick);
            }
            Action::First(seat) if seat != self.first => {
                std::mem::swap(&mut self.position.mover, &mut self.position.other);
                self.first = seat;
            }
            Action::First(_) => {}
            Action::Text(text) => typed = Some(text),
            Action::Paste(text) => {
                typed = Some(text.lines().next().unwrap_or_default().chars().take(40).collect())
            }
            Action::Clear => self.position = Position::opening(Dice::NONE, Dice::NONE),
            Action::Done => return Next::Return(Payload::new(self.game())),
        }
        let is_typed = typed.is_some();
        self.text = typed.unwrap_or_else(|| self.position.to_string());
        self.position = read_pasted(&self.text).unwrap_or(self.position);
        self.board.show(&Round::starting_at(self.position, self.first), moved.as_slice(), context);
        if !is_typed {
            context.announce(|| speech::position(&self.game()));
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.board.dice.advance(elapsed);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.board.dice.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let game = self.game();
        let status =
            if game.round().state().is_over() { "" } else { text!("analysis-status-move") };
        self.board.draw_table(canvas, &game, status, false, context.theme());
        let mut marks = Marks::default();
        if let Some(Action::Touch(id)) = highlight.hovered {
            marks.raised.push(id);
        }
        draw_dice(canvas, &self.board.layout(), &self.board.dice, &marks);
    }

    fn help(&self) -> Sheet {
        Sheet::new()
            .heading(text!("analysis-set-up"))
            .paragraph(text!("analysis-editor-help"))
            .paragraph(text!("analysis-editor-text-note"))
    }
}
