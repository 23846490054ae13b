//! The table of a match between two machines. The link owns the match: this scene sends it the
//! player's wishes, and follows its news.

mod commands;
mod snapshot;
mod view;

use std::path::PathBuf;
use std::time::Duration;

use flip_core::rules::{Match, Seat};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::input::Input;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, Highlight, Sheet, Sound, Tween, panel};

use self::commands::Action;
use self::snapshot::Snapshot;
use crate::link::{self, Link, News, Proposal, Recorder, Wish};
use crate::screens::choosing::{Pointing, sound_of};
use crate::screens::destination::Destination;
use crate::screens::felt::Tableau;
use crate::screens::frame::Frame;
use crate::screens::handling::{Gesture, Handling, Outcome};
use crate::screens::log::Log;
use crate::screens::summary::{Rematch, Summary};
use crate::screens::{help, result};

pub struct LinkedTable {
    link: Link,
    /// The match as the dice show it.
    game: Match,
    tableau: Tableau,
    handling: Handling,
    log: Log,
    recorder: Recorder,
    result_entrance: Tween,
    /// Why the last gesture did nothing.
    complaint: Option<String>,
    /// How the last offer was answered.
    answer: Option<String>,
    is_resigning: bool,
    is_new: bool,
    should_move_focus: bool,
}

impl LinkedTable {
    /// `record` is a match file to keep up to date.
    pub fn new(link: Link, record: Option<PathBuf>) -> Self {
        let game = link.linked().match_file().game;
        Self {
            tableau: Tableau::new(game.round()),
            link,
            game,
            handling: Handling::default(),
            log: Log::default(),
            recorder: Recorder::new(record),
            result_entrance: Tween::default(),
            complaint: None,
            answer: None,
            is_resigning: false,
            is_new: true,
            should_move_focus: true,
        }
    }

    fn snapshot(&self) -> Snapshot<'_> {
        let Self { link, game, tableau, handling, result_entrance, is_resigning, .. } = self;
        Snapshot {
            link,
            game,
            tableau,
            handling,
            result_entrance: *result_entrance,
            is_resigning: *is_resigning,
        }
    }

    fn log_place(&self, context: &Context) -> Rect {
        let area = commands::in_panel(self.snapshot(), &Frame::new(context.page())).1;
        view::log_place(self.snapshot(), area, context.theme())
    }

    fn handle(&mut self, gesture: Gesture, context: &mut Context) {
        match self.handling.handle(gesture, self.game.round(), &self.tableau) {
            Outcome::Nothing => {}
            Outcome::Picked => context.play(Sound::Tick),
            Outcome::Move(choice) => self.wish(Wish::Move(choice), context),
            Outcome::Refused(refusal, die) => {
                die.into_iter().for_each(|id| self.tableau.shake(id, context));
                self.refuse(refusal.to_string(), context);
            }
        }
    }

    fn wish(&mut self, wish: Wish, context: &mut Context) {
        if let Err(objection) = self.link.wish(wish) {
            self.handling = Handling::default();
            self.refuse(objection.to_string(), context);
        }
        self.catch_up(context);
    }

    fn refuse(&mut self, reason: String, context: &mut Context) {
        self.complaint = Some(reason);
        context.play(Sound::Refuse);
    }

    fn catch_up(&mut self, context: &mut Context) {
        let mut last = None;
        while let Some(news) = self.link.next_news() {
            self.follow(news, context);
            last = Some(news);
        }
        // After a while under the help there may be much news, and one sound will do.
        let is_won = self.snapshot().loser().map(|loser| loser == Seat::Two);
        context.play(match last {
            None => return,
            Some(News::Rolled) => Sound::Roll,
            Some(News::Moved(step)) => sound_of(step.choice, is_won),
            Some(News::Resigned) => {
                if is_won == Some(true) {
                    Sound::Win
                } else {
                    Sound::Lose
                }
            }
            Some(News::Proposed(..) | News::Declined(..) | News::TakenBack(_)) => Sound::Tick,
        });
        if let Err(failure) = self.recorder.write(self.link.linked()) {
            context.notify(failure.to_string());
        }
    }

    fn follow(&mut self, news: News, context: &Context) {
        let series = self.link.series();
        let is_own_answer = matches!(news, News::Declined(Seat::One, _));
        self.answer = link::words::answer(series, news).filter(|_| !is_own_answer);
        (self.complaint, self.should_move_focus) = (None, true);
        let Some(game) = series.game().filter(|&game| *game != self.game) else { return };
        if news == News::Rolled {
            self.tableau = Tableau::new(game.round());
            self.tableau.roll(context);
        } else {
            self.tableau.show(game.round(), self.handling.picked(), context);
        }
        (self.game, self.handling, self.log) = (game.clone(), Handling::default(), Log::default());
        self.result_entrance = result::entrance(self.snapshot().loser().is_some(), context);
        self.is_resigning &= !series.is_over();
    }
}

impl Scene for LinkedTable {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.link.set_covered(false);
        if std::mem::take(&mut self.is_new) && self.game.round().steps().is_empty() {
            self.tableau.roll(context);
            context.play(Sound::Roll);
        }
        self.catch_up(context);
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.link.set_covered(true);
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        if !result.is::<Rematch>() {
            return Next::Return(result);
        }
        if self.link.series().proposal(Seat::One).is_none() {
            self.wish(Wish::Propose(Proposal::Rematch), context);
        }
        Next::Stay
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let frame = Frame::new(context.page());
        let mut commands = commands::on_felt(self.snapshot(), &frame.felt);
        commands.extend(commands::in_panel(self.snapshot(), &frame).0);
        commands.extend(Log::commands().map(|command| command.map(Action::ScrollLog)));
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let was_resigning = std::mem::take(&mut self.is_resigning);
        (self.complaint, self.answer) = (None, None);
        if !matches!(action, Action::Gesture(_)) {
            self.handling.stop_flipping();
        }
        match action {
            Action::Gesture(gesture) if self.link.series().is_turn_of(Seat::One) => {
                self.handle(gesture, context)
            }
            Action::Gesture(_) => {}
            Action::Wish(Wish::Resign) if !was_resigning => self.is_resigning = true,
            Action::Wish(wish) => self.wish(wish, context),
            Action::ScrollLog(by) => self.log.step(by, &self.game, self.log_place(context)),
            Action::Summary => {
                let linked = self.link.linked();
                return Next::Push(
                    Summary::new(linked.filed(), linked.match_file(), context).over_a_link().into(),
                );
            }
            Action::TryAgain => self.link.restart(context),
            Action::ShowInvitation => {
                return Destination::Invitation(Box::new(self.link.stop()), self.recorder.path())
                    .into();
            }
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        self.log.input(input, &self.game, self.log_place(context)).then_some(Next::Stay)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.tableau.advance(elapsed);
        self.result_entrance.advance(elapsed);
        self.catch_up(context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.tableau.is_moving() || self.result_entrance.is_running()
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        let first = || Action::Gesture(self.snapshot().choosing().first_gesture(None));
        let focus = self.should_move_focus.then(first);
        self.should_move_focus = false;
        focus
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, frame, table) = (context.theme(), Frame::new(context.page()), self.snapshot());
        let pointing = Pointing::of(highlight, |action| match *action {
            Action::Gesture(gesture) => Some(gesture),
            _ => None,
        });
        frame.page.draw_title(canvas, &format!("Flip · Round {}", self.game.round_number()), theme);
        view::draw_felt(canvas, &frame.felt, table, pointing, theme);
        panel(canvas, frame.panel, theme);
        view::draw_panel(canvas, table, commands::in_panel(table, &frame).1, theme);
        self.log.draw(canvas, &self.game, self.log_place(context), theme);
        let (prompt, color) = (self.complaint.clone().map(|complaint| (complaint, theme.bad)))
            .or_else(|| view::notice(table, self.answer.as_deref(), theme))
            .unwrap_or_else(|| (view::prompt(table, highlight.focused.is_some()), theme.text));
        frame.page.draw_prompt(canvas, &prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        help::linking(help::rules())
    }
}
