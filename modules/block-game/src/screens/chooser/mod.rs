//! The screen of levels. It routes input to the open section, the level of the day and the code.

mod calendar;
mod code_field;
mod gallery;
mod layout;
mod own;
mod packs;
mod section;
mod sections;
mod stairs;
#[cfg(test)]
mod tests;
mod tile;
mod today;

use std::io;
use std::time::Duration;

use block_ui::own_levels::OwnLevel;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, Sound, row};

use super::details::{Details, FileChange};
use super::help;
use super::play::Play;
use crate::records::Records;
use code_field::{CodeAction, CodeField};
use gallery::Gallery;
use layout::Layout;
use own::{OwnAction, Report};
use section::SectionView;
use sections::{Sections, Tab};
use tile::{Source, Tile};
use today::Today;

pub struct Chooser {
    sections: Sections,
    gallery: Gallery,
    today: Today,
    code: CodeField,
    records: Records,
    /// How the last action went. It takes the prompt's place until the next key or click.
    news: Option<Result<String, String>>,
    /// The tile that shows the keyboard's focus.
    focused: Option<usize>,
    wants_focus: Option<Action>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Tab(Tab),
    Open(usize),
    Turn(i8),
    Today,
    Own(OwnAction),
    Code(CodeAction),
}

impl Chooser {
    pub fn new(context: &Context) -> Self {
        let records = Records::load(context.store());
        let sections = Sections::new(&records, context.today());
        Self {
            wants_focus: Some(Action::Open(sections.current().suggestion(&records))),
            sections,
            gallery: Gallery::default(),
            today: Today::new(&records, context),
            code: CodeField::default(),
            records,
            news: None,
            focused: None,
        }
    }

    fn fill_page(&mut self, context: &Context) {
        self.sections.reveal_tabs(&self.records);
        self.sections.current_mut().refresh(context);
        self.gallery.show(self.sections.current().sources(), &self.records, context);
    }

    fn go_to(&mut self, tab: Tab, context: &Context) {
        self.sections.open = tab;
        self.fill_page(context);
        self.wants_focus = Some(Action::Open(self.sections.current().suggestion(&self.records)));
    }

    /// Shows My levels as they are after a change, and says how it went.
    fn report(&mut self, result: io::Result<Report>, context: &mut Context) {
        self.fill_page(context);
        let level = result.as_ref().ok().and_then(|report| report.level.as_ref());
        let revealed = level.and_then(|level| self.sections.own.reveal(level));
        self.fill_page(context);
        let last = self.gallery.tiles().len().saturating_sub(1);
        self.wants_focus = revealed.or(self.focused).map(|index| Action::Open(index.min(last)));
        let failure = |error| format!("That did not work: {error}");
        self.tell(result.map(|report| report.words).map_err(failure), context);
    }

    fn tell(&mut self, news: Result<String, String>, context: &mut Context) {
        if news.is_err() {
            context.play(Sound::Refuse);
        }
        self.news = Some(news);
    }

    fn act_on_own(&mut self, action: OwnAction, context: &mut Context) -> Next {
        let own = &mut self.sections.own;
        let result = match action {
            OwnAction::More(index) => {
                self.wants_focus = Some(Action::Open(index));
                return Next::Push(Details::new(own.on_page()[index].clone()).into());
            }
            OwnAction::Delete(index) => {
                own.change(&own.on_page()[index].clone(), FileChange::Delete, context)
            }
            OwnAction::Restore => own.restore(),
            OwnAction::ShowFolder => own::show_folder(context),
        };
        self.report(result, context);
        Next::Stay
    }

    /// The open section's buttons, at the right of its caption.
    fn bar(&self, layout: &Layout) -> Vec<Command<Action>> {
        let own = (self.sections.open == Tab::Own).then(|| self.sections.own.buttons());
        let own = own.into_iter().flatten().map(|button| button.map(Action::Own));
        let turn = |((label, leads_on), (by, key)): ((&str, bool), (i8, Key))| {
            let button = Command::new(Action::Turn(by), label).quiet().key(key);
            button.help("Turn the page").enabled(leads_on)
        };
        let turns = self.sections.current().turns().into_iter().flatten();
        let turns = turns.zip([(-1, Key::PageUp), (1, Key::PageDown)]).map(turn);
        let room = layout.bar.inset_by(0.0, 3.0).cut_right(layout.bar.width - 12.0 * GAP);
        row(room, 1.0, own.chain(turns))
    }

    fn draw_caption(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let (theme, caption) = (context.theme(), self.sections.current().caption(&self.records));
        let (room, align) = match self.bar(layout).first().and_then(Command::drawn_place) {
            Some(button) => (Rect { width: button.x - layout.bar.x, ..layout.bar }, Align::Left),
            None => (layout.bar, Align::Center),
        };
        let style = layout.page.room.text(theme.body().colored(theme.muted));
        canvas.label(&caption, room, align, style.fitted(&caption, room.width));
    }

    /// The tile that an action is about, and its place.
    fn tile_of(&self, action: &Action, layout: &Layout) -> Option<(&Tile, Rect)> {
        match *action {
            Action::Today => Some((&self.today.tile, layout.today)),
            Action::Open(index) | Action::Own(OwnAction::More(index)) => {
                let place = *self.sections.current().places(layout).get(index)?;
                Some((self.gallery.tiles().get(index)?, place))
            }
            _ => None,
        }
    }
}

fn open(source: &Source, context: &mut Context) -> Next {
    match source.open() {
        Ok(level) => {
            context.play(Sound::Click);
            Next::Push(Play::new(level, context).into())
        }
        Err(failure) => {
            context.notify(failure.to_string());
            Next::Stay
        }
    }
}

impl Scene for Chooser {
    type Action = Action;

    fn title(&self) -> String {
        "BlockGame".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.records = Records::load(context.store());
        self.today = Today::new(&self.records, context);
        match self.sections.open {
            // The player may have climbed since.
            Tab::Ladder => self.go_to(Tab::Ladder, context),
            _ => self.fill_page(context),
        }
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        if let Some((file, change)) = result.take::<(OwnLevel, FileChange)>() {
            let result = self.sections.own.change(&file, change, context);
            self.report(result, context);
        }
        Next::Stay
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let (layout, count) = (Layout::new(context.page()), self.gallery.tiles().len());
        let tabs = self.sections.commands(&layout).into_iter();
        let mut commands: Vec<_> = tabs.map(|tab| tab.map(Action::Tab)).collect();
        let places = self.sections.current().places(&layout).into_iter().take(count);
        commands
            .extend((0..).zip(places).map(|(at, place)| Command::area(Action::Open(at)).at(place)));
        if self.sections.open == Tab::Own {
            let own = self.sections.own.commands(&layout, self.focused.filter(|&at| at < count));
            commands.extend(own.into_iter().map(|command| command.map(Action::Own)));
        }
        commands.extend(self.bar(&layout));
        let today = Command::area(Action::Today).key('d').help("Play the level of the day");
        commands.push(today.at(layout.today));
        commands.extend(self.code.commands(&layout).map(|command| command.map(Action::Code)));
        commands
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        match input {
            Input::Pasted(text) if !CodeField::has_room_for(text) => {
                return Some(self.act(Action::Code(CodeAction::Paste(text.clone())), context));
            }
            Input::Key(_) | Input::PointerDown(..) | Input::Pasted(_) => self.news = None,
            _ => {}
        }
        None
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Tab(tab) => self.go_to(tab, context),
            Action::Turn(by) => {
                self.sections.current_mut().turn(by);
                self.fill_page(context);
            }
            Action::Open(index) => return open(&self.gallery.tiles()[index].source, context),
            Action::Today => return open(&Source::Day(context.today()), context),
            Action::Own(action) => return self.act_on_own(action, context),
            Action::Code(action) => match self.code.act(action, context) {
                Ok(Some(level)) => {
                    self.news = None;
                    return Next::Push(Play::new(level, context).into());
                }
                Ok(None) => {}
                Err(error) => {
                    self.wants_focus = Some(Action::Code(CodeField::FOCUS));
                    self.tell(Err(error.to_string()), context);
                }
            },
        }
        Next::Stay
    }

    fn move_focus(&mut self, shown: Option<&Action>) -> Option<Action> {
        self.focused = if let Some(&Action::Open(index)) = shown { Some(index) } else { None };
        self.wants_focus.take()
    }

    fn advance(&mut self, _elapsed: Duration, context: &mut Context) -> Next {
        self.gallery.poll(&self.records, context);
        if self.today.date == context.today() { Next::Stay } else { self.enter(context) }
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, layout) = (context.theme(), &Layout::new(context.page()));
        layout.page.draw_title(canvas, "BlockGame", theme);
        self.draw_caption(canvas, layout, context);
        let view =
            SectionView { tiles: self.gallery.tiles(), layout, records: &self.records, theme };
        self.sections.current().draw(canvas, &view);
        self.today.draw(canvas, layout, theme);
        CodeField::draw(canvas, layout, theme);

        let lit = highlight.either().and_then(|action| self.tile_of(action, layout));
        if let Some((_, place)) = lit {
            canvas.outline_rounded(place, (place.height / 6.0).clamp(GAP, 14.0), 2.0, theme.accent);
        }
        let (prompt, color) = match (&self.news, lit, highlight.either()) {
            (Some(Ok(words)), ..) => (words.clone(), theme.good),
            (Some(Err(words)), ..) => (words.clone(), theme.bad),
            (_, _, Some(Action::Own(OwnAction::More(_)))) => {
                ("Rename, edit, share, duplicate or delete this level.".into(), theme.text)
            }
            (_, Some((tile, _)), _) if self.sections.open == Tab::Own && self.focused.is_some() => {
                (format!("{}. Press M for more.", tile.summary()), theme.text)
            }
            (_, Some((tile, _)), _) => (tile.summary(), theme.text),
            _ => (self.sections.advice(layout.page.uses_gamepad()).into(), theme.muted),
        };
        layout.page.draw_prompt(canvas, &prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        help::rules().paragraph(
            "A star on the level of the day adds that day to your streak. The calendar has every \
             earlier day, and the ladder has a harder level for each one that you climb.",
        )
    }
}
