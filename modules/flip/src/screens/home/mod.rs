//! Flip's first screen: set up a match, or go to the archive, the lesson or a puzzle.

mod new_match;
mod offers;

use std::path::PathBuf;
use std::time::Duration;

use flip_core::rules::{Match, Setup};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, Theme};

use self::new_match::{NewMatch, Start};
use self::offers::Offers;
use super::backlog::Backlog;
use super::board::Board;
use super::destination::Destination;
use super::felt::{ON_FELT, draw_cloth_patch, draw_thrown_dice};
use super::form::Form;
use super::matches::Matches;
use super::summary::Summary;
use super::{contest, help, lesson, linked, practice};
use crate::link::Link;
use crate::practice::Source;
use crate::session::{Kind, Session};
use crate::unfinished::Unfinished;

#[derive(Default)]
pub struct Home {
    new_match: NewMatch,
    offers: Offers,
    backlog: Backlog,
    /// Where to go on to when the screen is first entered, and the file in which to record it.
    first: Option<Destination>,
    record: Option<PathBuf>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    NewMatch(new_match::Action),
    Offer(offers::Action),
}

struct Layout {
    /// If there is room for it.
    picture: Option<Rect>,
    new_match: Form<new_match::Action>,
    offers: Form<offers::Action>,
}

impl Home {
    /// Every other screen of Flip lies over this one, and goes back to it.
    pub fn leading_to(first: Option<Destination>) -> Self {
        Self { first, ..Self::default() }
    }

    /// The match that it leads to is written to this file, move by move.
    pub fn recording(self, record: Option<PathBuf>) -> Self {
        Self { record, ..self }
    }

    fn layout(&self, context: &Context) -> Layout {
        let (page, mut picture) = (context.page(), None);
        let (height, gap) = (page.room.length(400.0, 516.0), page.room.gap());
        let banner = (page.body.height - height - gap).min(200.0);
        let mut body = page
            .body
            .centered(page.body.width.min(920.0), page.body.height.min(height + gap + banner));
        if banner >= 96.0 {
            picture = Some(body.cut_top(banner));
            body.cut_top(gap);
        }
        let mut body = body.centered(body.width, body.height.min(height));
        let side = body.cut_right((body.width * 0.37).round());
        body.cut_right(gap);
        let new_match = self.new_match.form(body, self.offers.suggested_level(), context);
        Layout { picture, new_match, offers: self.offers.form(side, context) }
    }

    fn go(&mut self, destination: Destination, context: &mut Context) -> Next {
        self.new_match.save(context.store());
        // The file waits for the table, while a link is opened and a friend is awaited.
        let is_on_the_way = match &destination {
            Destination::Link(link) => link.series().game().is_none(),
            other => matches!(other, Destination::SavedLink(_)),
        };
        let record = self.record.take_if(|_| !is_on_the_way);
        Next::Push(match destination {
            Destination::Match(setup) => {
                contest::table_with_offer(setup, context).recorded_in(record).into()
            }
            Destination::Saved(session) => match session.kind() {
                Kind::Puzzle { id, .. } => practice::puzzle(id, context),
                _ => contest::table(*session, context).recorded_in(record).into(),
            },
            Destination::SavedLink(saved) => {
                return self.go(Link::start(*saved, context).into(), context);
            }
            Destination::Link(link) if link.series().game().is_some() => {
                linked::LinkedTable::new(*link, record).into()
            }
            Destination::Link(link) => linked::lobby(*link, context),
            Destination::Invitation(saved, record) => {
                self.record = record;
                linked::lobby(Link::start(*saved, context), context)
            }
            Destination::PlayOn(game) => contest::table(Session::copy_of(&game), context).into(),
            Destination::Summary(id, sheet) => Summary::new(id, *sheet, context).into(),
            Destination::Board(position) => {
                let game = Match::new(Setup { position, ..self.new_match.setup(context) });
                Board::at_start_of(&game, context).into()
            }
            Destination::Practice => practice::Overview::new(context).into(),
            Destination::Exercise(source, seed) => practice::exercise(source, seed, context),
            Destination::Strategy(idea) => practice::strategy(idea, context),
            Destination::Lesson => lesson::table(context),
        })
    }

    fn take_offer(&mut self, offer: offers::Action, context: &mut Context) -> Next {
        use offers::Action as Offer;
        let destination = match offer {
            Offer::Continue => Unfinished::latest(context.store()).map(Destination::from),
            Offer::OtherVersion => {
                let saved = Session::saved_match(context.store());
                saved.inspect(|saved| saved.choose_other_version(context.store())).and(None)
            }
            Offer::Matches => return Next::Push(Matches::default().into()),
            Offer::Lesson => Some(Destination::Lesson),
            Offer::Board => Some(Destination::Board(None)),
            Offer::Practice => Some(Destination::Practice),
            Offer::Daily => Some(Source::Daily.into()),
            Offer::Puzzle(grade) => {
                Some(Destination::Exercise(grade.into(), self.new_match.take_seed()))
            }
        };
        self.offers = Offers::load(context);
        destination.map_or(Next::Stay, |destination| self.go(destination, context))
    }
}

fn draw_banner(canvas: &mut Canvas, mut area: Rect, theme: &Theme) {
    draw_cloth_patch(canvas, area, theme);
    draw_thrown_dice(canvas, area.cut_right(area.width * 0.37));
    let mut lines = area.centered(area.width - 8.0 * GAP, 68.0);
    canvas.label("Flip yours. Play theirs.", lines.cut_top(44.0), Align::Left, ON_FELT.title());
    let aim = "Leave your opponent with no dice, and score the pips on your own.";
    canvas.label(aim, lines, Align::Left, ON_FELT.body().colored(ON_FELT.muted));
}

impl Scene for Home {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.new_match.load(context.store());
        if let Some(first) = self.first.take() {
            return self.go(first, context);
        }
        self.offers = Offers::load(context);
        self.backlog.look_again();
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        self.new_match.save(context.store());
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        result.take().map_or(Next::Stay, |destination| self.go(destination, context))
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let Layout { new_match, offers, .. } = self.layout(context);
        let new_match = new_match.commands.into_iter().map(|command| command.map(Action::NewMatch));
        new_match
            .chain(offers.commands.into_iter().map(|command| command.map(Action::Offer)))
            .collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // The player has left the match that the file was for, and no other may replace it there.
        self.record = None;
        match action {
            Action::NewMatch(action) => match self.new_match.act(action, context) {
                Some(Start::Here(setup)) => {
                    self.go(Session::new(setup, Kind::Match).into(), context)
                }
                Some(Start::Hosting(link)) => self.go(Destination::Link(link), context),
                Some(Start::Joining) => Next::Push(linked::Join::default().into()),
                None => Next::Stay,
            },
            Action::Offer(offer) => self.take_offer(offer, context),
        }
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.backlog.advance(context) {
            self.offers = Offers::load(context);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let (theme, page, layout) = (context.theme(), context.page(), self.layout(context));
        page.draw_title(canvas, "Flip", theme);
        layout.picture.into_iter().for_each(|area| draw_banner(canvas, area, theme));
        layout.new_match.draw(canvas);
        layout.offers.draw(canvas);
        let (prompt, color) = match self.new_match.target() {
            Some(_) => (self.offers.prompt(), theme.text),
            None => ("The points to win must be a number from 1 to 9999.", theme.bad),
        };
        page.draw_prompt(canvas, prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        help::rules()
    }
}
