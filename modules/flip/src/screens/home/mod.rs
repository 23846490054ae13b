//! Flip's first screen. It sets up a match, and opens every other screen.

mod matches;
mod new_match;
mod offers;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use flip_core::rules::{Match, Setup};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{GAP, Layout, Sheet, Text, Theme, View};

use self::matches::Matches;
use self::new_match::{NewMatch, Start};
use self::offers::Offers;
use crate::link::Link;
use crate::practice::Source;
use crate::screens::analysis::{AnalysisBoard, Summary};
use crate::screens::board::{ON_CLOTH, draw_cloth_patch, draw_thrown_dice};
use crate::screens::destination::Destination;
use crate::screens::solver::BackgroundAnalysis;
use crate::screens::table::{Linked, Table, full_match, lesson};
use crate::screens::{help, linked, practice};
use crate::storage::session::{Kind, Session};
use crate::unfinished::Unfinished;

#[derive(Default)]
pub struct Home {
    new_match: NewMatch,
    offers: Offers,
    analysis: BackgroundAnalysis,
    /// Where to go when the screen is first entered, and the file in which to record that match.
    first: Option<Destination>,
    record: Option<PathBuf>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    NewMatch(new_match::Action),
    Offer(offers::Action),
}

impl Home {
    /// It opens `first` at once. Every other screen of Flip is opened from here, and returns here.
    pub fn leading_to(first: Option<Destination>) -> Self {
        Self { first, ..Self::default() }
    }

    /// The match that it leads to is written to this file, move by move.
    pub fn recording(self, record: Option<PathBuf>) -> Self {
        Self { record, ..self }
    }

    fn go(&mut self, destination: Destination, context: &mut Context) -> Next {
        self.new_match.save(context.store());
        // While a link is being opened, the file is kept for the table that follows.
        let is_on_the_way = match &destination {
            Destination::Link(link) => link.series().game().is_none(),
            other => matches!(other, Destination::SavedLink(_)),
        };
        let record = self.record.take_if(|_| !is_on_the_way);
        Next::Push(match destination {
            Destination::Match(setup) => full_match::table_with_offer(setup, record, context),
            Destination::Saved(session) => match session.kind() {
                Kind::Puzzle { id, .. } => practice::puzzle(id, context),
                _ => full_match::table(*session, record, context),
            },
            Destination::SavedLink(saved) => {
                return self.go(Link::start(*saved, context).into(), context);
            }
            Destination::Link(link) if link.series().game().is_some() => {
                Table::new(Linked::new(*link, record)).into()
            }
            Destination::Link(link) => linked::lobby(*link, context),
            Destination::Invitation(saved, record) => {
                self.record = record;
                linked::lobby(Link::start(*saved, context), context)
            }
            Destination::PlayOn(game) => full_match::table(Session::copy_of(&game), None, context),
            Destination::Summary(id, file) => Summary::new(id, *file, context).into(),
            Destination::Board(position) => {
                let game = Match::new(Setup { position, ..self.new_match.setup(context) });
                AnalysisBoard::at_start_of(&game, context).into()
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

fn banner(theme: &Theme) -> Layout<'_, Action> {
    let aim = "Leave your opponent with no dice, and score the pips on your own.";
    let words = Layout::column()
        .justify(0.5)
        .push(Text::line("Flip yours. Play theirs.", ON_CLOTH.title()))
        .push(Text::line(aim, ON_CLOTH.body().colored(ON_CLOTH.muted)));
    Layout::row()
        .grow(0.63, words.padding(4.0 * GAP, 0.0))
        .grow(0.37, Layout::picture(draw_thrown_dice))
        .background(|canvas, rect, _| draw_cloth_patch(canvas, rect, theme))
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
        self.analysis.check_again();
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        self.new_match.save(context.store());
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        result.take().map_or(Next::Stay, |destination| self.go(destination, context))
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (page, theme) = (context.page(), context.theme());
        let (height, gap) = (page.room.length(400.0, 516.0), page.room.gap());
        let new_match = self.new_match.view(self.offers.suggested_level(), page.room);
        let forms = Layout::row()
            .gap(gap)
            .grow(0.62, new_match.map(Action::NewMatch))
            .grow(0.38, self.offers.view(context).map(Action::Offer));
        let spare = (page.body.height - height - gap).min(200.0);
        let body = Layout::column().gap(gap).fixed(spare, (spare >= 96.0).then(|| banner(theme)));
        let body = body.fixed(height, forms).justify(0.5).at_most(920.0, f32::INFINITY);
        let view = View::new("Flip", body);
        match self.new_match.target() {
            Some(_) => view.prompt(self.offers.prompt(), theme.text),
            None => view.prompt("The points to win must be a number from 1 to 9999.", theme.bad),
        }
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
        if self.analysis.advance(context) {
            self.offers = Offers::load(context);
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        help::rules()
    }
}
