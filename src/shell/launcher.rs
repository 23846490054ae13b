//! The home screen: a card for each game that is registered.

use super::draw_logo;
use crate::draw::{Align, Canvas, Rect, Size};
use crate::input::{Input, Key};
use crate::module::Context;
use crate::module::Registry;
use crate::module::{Game, Next, Request, Scene};
use crate::ui::{Controls, GAP, Page, Sheet, SheetScene, Theme, WIDGET_HEIGHT, Widget, panel, row};

pub struct Launcher {
    cards: Vec<Card>,
    controls: Controls<Action>,
}

struct Card {
    name: &'static str,
    game: &'static dyn Game,
    unfinished: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    /// The card itself, which does what its main button does.
    Card(usize),
    Start(usize),
    Continue(usize),
    Records,
    Settings,
    Help,
    Quit,
}

struct Layout {
    page: Page,
    banner: Rect,
    cards: Vec<CardLayout>,
    menu: Rect,
}

struct CardLayout {
    whole: Rect,
    picture: Rect,
    title: Rect,
    blurb: Rect,
    main_button: Rect,
    /// Shown while there is something to continue.
    second_button: Rect,
}

impl Layout {
    fn new(size: Size, cards: &[Card]) -> Self {
        let (page, count) = (Page::new(size), cards.len());
        // If one card needs a second button they all make room, so that their titles line up.
        let two_buttons = cards.iter().any(|card| card.unfinished.is_some());
        let (banner, gap) = if page.compact { (64.0, 1.5 * GAP) } else { (128.0, 3.0 * GAP) };
        let mut area = Rect { y: 0.0, height: page.body.bottom(), ..page.body };
        area = area.centered(area.width.min(360.0 * count.max(2) as f32), area.height.min(704.0));
        let banner = area.cut_top(banner);
        let menu = area.cut_bottom(WIDGET_HEIGHT + gap).cut_bottom(WIDGET_HEIGHT);
        let cards = area
            .columns(count, gap)
            .map(|card| CardLayout::new(card, two_buttons, page.compact))
            .collect();
        Self { page, banner, cards, menu }
    }
}

impl CardLayout {
    fn new(whole: Rect, two_buttons: bool, compact: bool) -> Self {
        let (margin, button) = if compact { (GAP, 32.0) } else { (2.0 * GAP, WIDGET_HEIGHT) };
        let mut rest = whole.inset(margin);
        let main_button = rest.cut_bottom(button);
        let second_button =
            rest.cut_bottom(if two_buttons { button + GAP } else { 0.0 }).cut_top(button);
        let blurb = rest.cut_bottom(if compact { 60.0 } else { 56.0 });
        let title = rest.cut_bottom(if compact { 36.0 } else { 56.0 }).cut_bottom(if compact {
            32.0
        } else {
            40.0
        });
        Self { whole, picture: rest, title, blurb, main_button, second_button }
    }
}

impl Launcher {
    pub fn new(registry: &'static Registry) -> Self {
        let cards =
            registry.games().map(|(name, game)| Card { name, game, unfinished: None }).collect();
        Self { cards, controls: Controls::default() }
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.size(), &self.cards)
    }

    fn widgets(&self, layout: &Layout) -> Vec<Widget<Action>> {
        let mut widgets = Vec::new();
        for ((index, card), (place, digit)) in
            self.cards.iter().enumerate().zip(layout.cards.iter().zip('1'..))
        {
            widgets.push(Widget::area(Action::Card(index)).at(place.whole).pointer_only());
            if card.unfinished.is_some() {
                widgets.push(
                    Widget::primary("Continue", Action::Continue(index))
                        .key(digit)
                        .at(place.main_button),
                );
                widgets.push(
                    Widget::button(card.game.verb(true), Action::Start(index))
                        .at(place.second_button),
                );
            } else {
                widgets.push(
                    Widget::primary(card.game.verb(false), Action::Start(index))
                        .key(digit)
                        .at(place.main_button),
                );
            }
        }
        let menu = [
            Widget::quiet("Records", Action::Records).key('r'),
            Widget::quiet("Settings", Action::Settings).key(Key::Function(2)),
            Widget::quiet("Help", Action::Help).key(Key::Function(1)),
            Widget::quiet("Quit", Action::Quit).key(Key::Char('q').ctrl()),
        ];
        widgets.extend(row(layout.menu, 0.5, menu));
        widgets
    }

    fn act(&self, action: Action, context: &Context) -> Next {
        match action {
            Action::Card(index) if self.cards[index].unfinished.is_some() => {
                self.act(Action::Continue(index), context)
            }
            Action::Card(index) | Action::Start(index) => {
                Next::Open(self.cards[index].name, Request::Start)
            }
            Action::Continue(index) => Next::Open(self.cards[index].name, Request::Continue),
            Action::Records => {
                let add = |sheet, card: &Card| card.game.records(sheet, context);
                Next::Push(Box::new(SheetScene::new(
                    self.cards.iter().fold(Sheet::new("Records"), add),
                )))
            }
            Action::Settings => Next::Settings,
            Action::Help => Next::Help,
            Action::Quit => Next::Quit,
        }
    }
}

impl Card {
    fn draw(
        &self,
        canvas: &mut Canvas,
        place: &CardLayout,
        lit: bool,
        compact: bool,
        theme: &Theme,
    ) {
        panel(canvas, place.whole, theme);
        if lit {
            canvas.outline_rounded(place.whole, 14.0, 2.0, theme.accent);
        }
        let CardLayout { picture, title, blurb, .. } = *place;
        canvas.fill_rounded(picture, 12.0, theme.sunken);
        canvas.clipped(picture, |canvas| self.game.draw_picture(canvas, picture, theme));
        canvas.label(self.game.title(), title, Align::Center, theme.heading());
        let style = if compact { theme.small() } else { theme.body().colored(theme.muted) };
        let (words, style) = match &self.unfinished {
            Some(unfinished) => (unfinished.as_str(), style.colored(theme.accent)),
            None => (self.game.blurb(), style),
        };
        canvas.clipped(blurb, |canvas| _ = canvas.paragraph(words, blurb, Align::Center, style));
    }
}

impl Scene for Launcher {
    fn enter(&mut self, context: &mut Context) {
        self.cards.iter_mut().for_each(|card| card.unfinished = card.game.unfinished(context));
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        let widgets = self.widgets(&self.layout(context));
        self.controls
            .input(input, &widgets, context)
            .action()
            .map_or(Next::Stay, |action| self.act(action, context))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, layout) = (context.theme(), self.layout(context));
        let widgets = self.widgets(&layout);

        let logo = if layout.page.compact { 40.0 } else { 56.0 };
        let mut banner =
            layout.banner.centered(logo + 2.0 * GAP + theme.title().width("Flipstack"), logo);
        draw_logo(canvas, banner.cut_left(logo));
        canvas.label("Flipstack", banner, Align::Right, theme.title());

        let pointed_at = self.controls.focused().or(self.controls.hovered(&widgets));
        for (index, (card, place)) in self.cards.iter().zip(&layout.cards).enumerate() {
            let own = [Action::Card(index), Action::Start(index), Action::Continue(index)];
            card.draw(
                canvas,
                place,
                pointed_at.is_some_and(|action| own.contains(action)),
                layout.page.compact,
                theme,
            );
        }
        self.controls.draw(canvas, &widgets, theme);
        layout.page.draw_prompt(
            canvas,
            "Choose a game, or drop a level file on the window.",
            theme.muted,
            theme,
        );
    }

    fn help(&self) -> Sheet {
        let describe = |sheet: Sheet, card: &Card| {
            sheet.paragraph(format!("{}: {}", card.game.title(), card.game.blurb()))
        };
        (self.cards.iter().fold(Sheet::new("Flipstack").heading("The games"), describe))
            .paragraph("Every move is saved as you make it, so you can leave at any time.")
            .heading("Credits")
            .paragraph(include_str!("../../assets/credits.txt").trim_end())
            .heading("Keys")
            .key(
                &('1'..).take(self.cards.len()).map(String::from).collect::<Vec<_>>().join(" "),
                "Start a game",
            )
            .key("R", "Records")
    }
}
