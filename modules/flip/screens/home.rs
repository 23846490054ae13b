//! Flip's first screen: set up a match, or go to the lesson or a puzzle.

use super::felt::{ON_FELT, draw_cloth_patch, draw_thrown_dice};
use super::{contest, help, lesson, puzzles};
use crate::draw::{Align, Canvas, Rect, TextStyle};
use crate::input::{Input, Key};
use crate::messages::counted;
use crate::module::Context;
use crate::module::{Next, Scene};
use crate::modules::flip::puzzle::Grade;
use crate::modules::flip::records::{Choices, Records, SavedMatch};
use crate::modules::flip::rules::{Level, Player, Seat, Setup};
use crate::ui::{Controls, GAP, Page, Sheet, Theme, WIDGET_HEIGHT, Widget, choices, panel};

/// The buttons beside the target move it to the next multiple of this.
const TARGET_STEP: u32 = 5;

#[derive(Default)]
pub struct Home {
    choices: Choices,
    /// The target and the seed, as typed.
    target: String,
    seed: String,
    records: Records,
    unfinished: Option<String>,
    has_loaded: bool,
    controls: Controls<Action>,
}

#[derive(Debug, Clone, PartialEq)]
enum Action {
    Opponent(Option<Level>),
    FirstName(String),
    SecondName(String),
    Dice(u32),
    Target(String),
    LowerTarget,
    RaiseTarget,
    Seed(String),
    Start,
    Continue,
    Lesson,
    Daily,
    Puzzle(Grade),
    Help,
    Back,
}

/// The screen as it is being put together: what can be pressed, and what is only read.
struct Form<'t> {
    theme: &'t Theme,
    compact: bool,
    widgets: Vec<Widget<Action>>,
    labels: Vec<(String, Rect, TextStyle)>,
    panels: Vec<Rect>,
    picture: Option<Rect>,
}

impl Form<'_> {
    fn gap(&self) -> f32 {
        if self.compact { GAP } else { 2.0 * GAP }
    }

    fn row_height(&self) -> f32 {
        if self.compact { 32.0 } else { WIDGET_HEIGHT }
    }

    /// A panel with a heading. Returns the room under it.
    fn section(&mut self, rect: Rect, heading: &str) -> Rect {
        self.panels.push(rect);
        let mut inside = rect.inset(if self.compact { 12.0 } else { 18.0 });
        let style = if self.compact { self.theme.body().bold() } else { self.theme.heading() };
        self.labels.push((heading.to_owned(), inside.cut_top(style.size + 6.0), style));
        inside
    }

    fn note(&mut self, area: &mut Rect, text: impl Into<String>) {
        self.labels.push((text.into(), area.cut_top(24.0), self.theme.small()));
    }

    /// A caption, and the row under it.
    fn captioned(&mut self, area: &mut Rect, caption: &str) -> Rect {
        self.labels.push((caption.to_owned(), area.cut_top(24.0), self.theme.small().bold()));
        area.cut_top(self.row_height())
    }
}

impl Home {
    fn target(&self) -> Option<u32> {
        self.target.parse().ok().filter(|target| Setup::TARGETS.contains(target))
    }

    fn form<'t>(&self, page: &Page, context: &'t Context) -> Form<'t> {
        let (theme, compact) = (context.theme(), page.compact);
        let mut form = Form {
            theme,
            compact,
            widgets: Vec::new(),
            labels: Vec::new(),
            panels: Vec::new(),
            picture: None,
        };
        let height = if compact { 400.0 } else { 512.0 };
        let banner = (page.body.height - height - form.gap()).min(200.0);
        let mut body = page.body.centered(
            page.body.width.min(920.0),
            page.body.height.min(height + form.gap() + banner),
        );
        if banner >= 96.0 {
            form.picture = Some(body.cut_top(banner));
            body.cut_top(form.gap());
        }
        let mut body = body.centered(body.width, body.height.min(height));
        let side = body.cut_right((body.width * 0.37).round());
        body.cut_right(form.gap());
        self.add_match(&mut form, body);
        self.add_other_ways_to_play(&mut form, side, context);
        form.widgets.extend(page.navigation(Action::Back, Action::Help));
        form
    }

    fn add_match(&self, form: &mut Form, rect: Rect) {
        let (mut area, gap, computer) =
            (form.section(rect, "New match"), form.gap(), self.choices.computer);
        area.cut_top(gap);
        let levels = Level::ALL.map(|level| (Some(level), level.name()));
        let row = form.captioned(&mut area, "Opponent");
        form.widgets.extend(choices(
            row,
            &[&[(None, "Friend")], &levels[..]].concat(),
            computer,
            Action::Opponent,
        ));
        form.note(
            &mut area,
            match computer {
                None => "Two people take turns at this computer.",
                Some(Level::Easy) => "The computer goes by looks, and never thinks ahead.",
                Some(Level::Medium) => "The computer looks three turns ahead.",
                Some(Level::Hard) => "The computer looks eight turns ahead.",
                Some(Level::Perfect) => "The computer sees to the end, and makes no mistakes.",
            },
        );

        area.cut_top(gap / 4.0);
        let row = form.captioned(&mut area, if computer.is_some() { "Your name" } else { "Names" });
        let fields =
            [(Seat::One, Action::FirstName as fn(_) -> _), (Seat::Two, Action::SecondName)];
        for ((seat, changed), place) in
            fields.into_iter().zip(row.columns(2, GAP)).take(if computer.is_some() { 1 } else { 2 })
        {
            let name = &self.choices.names[seat.index()];
            form.widgets.push(
                Widget::field(Player::default_name(seat), name, Player::LONGEST_NAME, changed)
                    .at(place),
            );
        }

        area.cut_top(gap);
        let (row, counts) =
            (form.captioned(&mut area, "Dice each"), Setup::DICE.map(|n| (n, n.to_string())));
        form.widgets.extend(choices(
            row,
            &counts.collect::<Vec<_>>(),
            self.choices.dice,
            Action::Dice,
        ));

        area.cut_top(gap);
        let mut seed_area = area.cut_right((area.width - GAP) / 2.0);
        area.cut_right(GAP);
        let mut row = form.captioned(&mut area, "Points to win");
        let (lower, raise) = (row.cut_left(row.height), row.cut_right(row.height));
        let (seed_row, start) =
            (form.captioned(&mut seed_area, "Seed"), area.cut_bottom(form.row_height() + GAP));
        form.widgets.extend([
            Widget::button("−", Action::LowerTarget).at(lower),
            Widget::field("", &self.target, 4, Action::Target).at(row.inset_by(GAP / 2.0, 0.0)),
            Widget::button("+", Action::RaiseTarget).at(raise),
            Widget::field("Random", &self.seed, 19, Action::Seed).at(seed_row),
            (Widget::primary("Start the match", Action::Start).key(Key::Enter))
                .enabled(self.target().is_some())
                .at(Rect { width: seed_row.right() - start.x, ..start }),
        ]);
    }

    fn add_other_ways_to_play(&self, form: &mut Form, mut side: Rect, context: &Context) {
        let (gap, row) = (form.gap(), form.row_height());
        let short = if form.compact { 104.0 } else { 136.0 };
        let mut offer = |side: &mut Rect, heading: &str, note: &str, button: Widget<Action>| {
            let mut area = form.section(side.cut_top(short), heading);
            side.cut_top(gap);
            form.note(&mut area, note);
            form.widgets.push(button.at(area.cut_bottom(row)));
        };
        if let Some(summary) = &self.unfinished {
            offer(
                &mut side,
                "Unfinished match",
                summary,
                Widget::primary("Continue", Action::Continue).key('c'),
            );
        }
        let button = if self.records.is_newcomer() { Widget::primary } else { Widget::button };
        offer(
            &mut side,
            "New to Flip?",
            "Learn it by playing, in a minute.",
            button("Take the lesson", Action::Lesson).key('l'),
        );

        let (mut area, daily) = (form.section(side, "Puzzles"), &self.records.daily_puzzles);
        let streak = counted(daily.current(context.today()) as u32, "day");
        form.note(&mut area, "Find the one move that wins.");
        area.cut_top(gap / 2.0);
        form.widgets.push(
            Widget::button("Puzzle of the day", Action::Daily).key('d').at(area.cut_top(row)),
        );
        form.note(
            &mut area,
            match daily.current(context.today()) {
                0 => "Solve one each day for a streak.".to_owned(),
                _ if daily.includes(context.today()) => format!("Solved today. Streak: {streak}."),
                _ => format!("Keep your streak of {streak} going."),
            },
        );
        // Side by side where they must be, and otherwise one under another.
        let places: Vec<_> = match area.height >= 3.0 * row + 2.0 * GAP {
            true => area.cut_bottom(3.0 * row + 2.0 * GAP).rows(3, GAP).collect(),
            false => area.cut_bottom(row).columns(3, GAP / 2.0).collect(),
        };
        for ((grade, key), place) in Grade::ALL.into_iter().zip(['1', '2', '3']).zip(places) {
            let label = if self.unfinished.is_none() {
                format!("{} puzzle", grade.name())
            } else {
                grade.name().to_owned()
            };
            form.widgets.push(Widget::button(label, Action::Puzzle(grade)).key(key).at(place));
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let digits = |text: String| text.chars().filter(char::is_ascii_digit).collect();
        let target = self.target().unwrap_or(self.choices.target);
        let stepped = |steps: u32| {
            (steps * TARGET_STEP).clamp(*Setup::TARGETS.start(), *Setup::TARGETS.end()).to_string()
        };
        match action {
            Action::Opponent(computer) => self.choices.computer = computer,
            Action::FirstName(name) => self.choices.names[0] = name,
            Action::SecondName(name) => self.choices.names[1] = name,
            Action::Dice(dice) => self.choices.dice = dice,
            Action::Target(text) => self.target = digits(text),
            Action::LowerTarget => self.target = stepped((target - 1) / TARGET_STEP),
            Action::RaiseTarget => self.target = stepped(target / TARGET_STEP + 1),
            Action::Seed(text) => self.seed = digits(text),
            Action::Help => return Next::Help,
            leaving => return self.leave(&leaving, context),
        }
        Next::Stay
    }

    fn leave(&mut self, action: &Action, context: &mut Context) -> Next {
        self.choices.target = self.target().unwrap_or(self.choices.target);
        if self.choices != Choices::load(context.store()) {
            let chosen = self.choices.clone();
            Choices::update(context.store(), move |choices| *choices = chosen.clone());
        }
        let mut seed = || self.seed.parse().unwrap_or_else(|_| context.fresh_seed());
        Next::Replace(match *action {
            Action::Start => contest::start(self.choices.setup(seed()), context),
            Action::Puzzle(grade) => puzzles::start(grade, seed()),
            Action::Daily => puzzles::start_daily(context.today()),
            Action::Continue => contest::resume(context),
            Action::Lesson => lesson::start(context),
            _ => return Next::Back,
        })
    }

    fn prompt(&self) -> &'static str {
        match self.target() {
            None => "The points to win must be a number from 1 to 9999.",
            _ if self.unfinished.is_some() => {
                "Continue your match, or start a new one. Its first move replaces the old one."
            }
            _ if self.records.is_newcomer() => {
                "Take the lesson if Flip is new to you, or choose an opponent and start."
            }
            _ => "Choose an opponent and start, or try a puzzle.",
        }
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
    fn enter(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.has_loaded, true) {
            self.choices = Choices::load(context.store());
            self.target = self.choices.target.to_string();
        }
        self.records = Records::load(context.store());
        self.unfinished = SavedMatch::load(context.store()).map(|saved| saved.summary());
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let widgets = self.form(&Page::new(context.size()), context).widgets;
        let action = self.controls.input(input, &widgets, context).action();
        action.map_or(Next::Stay, |action| self.act(action, context))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, page) = (context.theme(), Page::new(context.size()));
        let form = self.form(&page, context);
        page.draw_title(canvas, "Flip", theme);
        form.picture.into_iter().for_each(|area| draw_banner(canvas, area, theme));
        form.panels.iter().for_each(|&rect| panel(canvas, rect, theme));
        for (text, rect, style) in &form.labels {
            canvas.label(text, *rect, Align::Left, *style);
        }
        self.controls.draw(canvas, &form.widgets, theme);
        page.draw_prompt(
            canvas,
            self.prompt(),
            if self.target().is_some() { theme.text } else { theme.bad },
            theme,
        );
    }

    fn help(&self) -> Sheet {
        help::home()
    }
}
