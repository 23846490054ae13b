//! Sets a position up, die by die or as text. It returns the match that starts from it.

use std::time::Duration;

use flip_core::rules::{Dice, Face, Match, Position, PositionError, Round, Seat, Setup};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, Sound, choices, panel, spread};

use crate::screens::felt::{self, DieId, Marks, ON_FELT, Place, Tableau};
use crate::screens::form::Form;
use crate::screens::frame::{Frame, bottom_row};
use crate::screens::help;

/// A match between the same players that starts from a position.
pub fn from_position(setup: &Setup, position: Position, first: Seat) -> Match {
    Match::new(Setup {
        position: Some(position),
        swapped: first == Seat::Two,
        ..setup.with_seed(setup.seed)
    })
}

/// A position in quotes reads too, and so does a line of `flip solve`.
pub fn read_pasted(text: &str) -> Result<Position, PositionError> {
    let bare = |text: &str| text.trim().trim_matches(['"', '\'', '`', '\u{feff}']).parse();
    bare(text).or_else(|why| bare(text.split('\t').next().unwrap_or_default()).or(Err(why)))
}

pub struct PositionEditor {
    setup: Setup,
    /// A hand may be empty while it is being made.
    position: Position,
    first: Seat,
    /// As typed, or else as the dice lie.
    text: String,
    tableau: Tableau,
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
        let (setup, tableau) = (game.setup().clone(), Tableau::new(&round));
        Self { setup, position, first, text: position.to_string(), tableau }
    }

    fn game(&self) -> Match {
        from_position(&self.setup, self.position, self.first)
    }

    fn pile(&mut self, place: Place) -> &mut Dice {
        let Place::Hand { seat, flipped } = place else { return &mut self.position.middle };
        let hand =
            if seat == self.first { &mut self.position.mover } else { &mut self.position.other };
        if flipped { &mut hand.flipped } else { &mut hand.flippable }
    }

    fn add(&mut self, place: Place, face: Face) {
        let pile = self.pile(place);
        *pile = *pile + Dice::one(face);
    }

    fn touch(&mut self, id: DieId) {
        let die = self.tableau.die(id);
        let pile = self.pile(die.place);
        *pile = *pile - Dice::one(die.face);
        if let Place::Hand { seat, flipped: false } = die.place {
            self.add(Place::Hand { seat, flipped: true }, die.face);
        }
    }

    /// The frame, the strip under the cloth, and the controls in it and in the side panel.
    fn form(&self, context: &Context) -> (Frame, Rect, Form<Action>) {
        let mut frame = Frame::new(context.page());
        let (room, mut form) = (frame.page.room, Form::new(context.theme(), frame.page.room));
        let strip = frame.cut_strip(room.control_height() + 24.0 + 2.0 * room.gap());
        let dice = self.tableau.dice().into_iter();
        form.commands.extend(dice.map(|die| {
            Command::area(Action::Touch(die.id)).at(die.home(&frame.felt)).themed(ON_FELT, 1.0)
        }));

        let (mut area, has_room) = (frame.panel_inside(), self.position.dice().len() < Dice::MAX);
        for seat in [Some(Seat::Two), None, Some(Seat::One)] {
            let row = form.captioned(
                &mut area,
                &format!("Add to {}", seat.map_or("the middle", |seat| self.setup.name(seat))),
            );
            let add = |face: Face| {
                Command::new(Action::Add(seat, face), face.to_string()).enabled(has_room)
            };
            form.commands.extend(spread(row.columns(6, 2.0), Face::ALL.map(add)));
            area.cut_top(room.gap());
        }
        let names = Seat::BOTH.map(|seat| (seat, self.setup.name(seat)));
        let row = form.captioned(&mut area, "To move");
        form.commands.extend(choices(row, &names, self.first, Action::First));
        let [done, clear] = [(); 2].map(|()| bottom_row(&mut area, room));
        let field =
            form.captioned(&mut strip.inset_by(2.0 * GAP, room.gap() - 4.0), "Or type or paste it");
        form.commands.extend([
            Command::field(Action::Text, "11355 346/6 2", &self.text, 40).at(field),
            Command::paste(Action::Paste, "Paste a position"),
            Command::new(Action::Clear, "Clear").key('c').at(clear),
            (Command::new(Action::Done, "Analyse").primary(true).key(Key::Enter))
                .enabled(read_pasted(&self.text).is_ok())
                .at(done),
        ]);
        (frame, strip, form)
    }
}

impl Scene for PositionEditor {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        self.form(context).2.commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (mut typed, mut moved) = (None, None);
        match action {
            Action::Add(seat, face) => self
                .add(seat.map_or(Place::Middle, |seat| Place::Hand { seat, flipped: false }), face),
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
        self.text = typed.unwrap_or_else(|| self.position.to_string());
        self.position = read_pasted(&self.text).unwrap_or(self.position);
        self.tableau.show(
            &Round::starting_at(self.position, self.first),
            moved.as_slice(),
            context,
        );
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Context) -> Next {
        self.tableau.advance(elapsed);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.tableau.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, (frame, strip, form), game) =
            (context.theme(), self.form(context), self.game());
        frame.page.draw_title(canvas, "Flip · Set up a position", theme);
        felt::draw_cloth(canvas, &frame.felt, theme);
        felt::draw_players(
            canvas,
            &frame.felt,
            &game,
            if game.round().state().is_over() { "" } else { "To move" },
            false,
        );
        let raised =
            if let Some(Action::Touch(id)) = highlight.hovered { vec![id] } else { Vec::new() };
        felt::draw_dice(canvas, &frame.felt, &self.tableau, &Marks { raised, ..Marks::default() });
        [strip, frame.panel].into_iter().for_each(|rect| panel(canvas, rect, theme));
        form.draw(canvas);
        let (prompt, color) = match read_pasted(&self.text) {
            Ok(_) => ("Add dice with the buttons. Click a die to make it unflippable, and again to remove it.".into(), theme.text),
            Err(PositionError::Parts) => ("Write the mover's dice, the other player's dice and the middle: 11355 346/6 2".into(), theme.warning),
            Err(why) => (format!("Not a position yet: {why}."), theme.warning),
        };
        frame.page.draw_prompt(canvas, &prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        help::position()
    }
}
