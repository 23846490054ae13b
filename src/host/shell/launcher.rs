//! The home screen, with the logo and a card for each registered game.

use super::reader::Reader;
use crate::draw::{Canvas, Color, Rect, World};
use crate::module::{Context, Game, Global, Next, Registry, Request, Scene};
use crate::ui::{Command, GAP, Layout, Page, Role, Room, Sheet, Text, View};

const MOST_OFFERS: usize = 2;

pub struct Launcher {
    registry: Registry,
    /// For each game, what there is to continue.
    unfinished: Vec<Option<String>>,
    /// For each game, the labels of its offers.
    offers: Vec<Vec<String>>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    /// The card itself, which does what its main button does.
    Card(usize),
    Start(usize),
    Continue(usize),
    /// A game, and one of its offers.
    Offer(usize, usize),
    Records,
    Global(Global),
}

impl Launcher {
    pub fn new(registry: &Registry) -> Self {
        let count = registry.games().count();
        let (unfinished, offers) = (vec![None; count], vec![Vec::new(); count]);
        Self { registry: registry.clone(), unfinished, offers }
    }

    fn games(&self) -> impl Iterator<Item = &dyn Game> {
        self.registry.games().map(|(_, game)| game)
    }

    /// Every card makes room for the longest title and blurb, so that they line up.
    fn cards(&self, area: Rect, context: &Context) -> Layout<'_, Action> {
        let (room, theme) = (context.page().room, context.theme());
        let gap = 1.5 * room.gap();
        let card = area.columns(self.offers.len(), gap).next().unwrap_or_default();
        let width = card.inset(room.gap()).width;
        let title =
            self.games().fold(theme.heading(), |style, game| style.fitted(game.title(), width));
        let blurbs = self.games().map(|game| room.text(theme.body()).height(game.blurb(), width));
        let blurb_height = blurbs.fold(room.length(52.0, 48.0), f32::max);
        let cards = self.games().enumerate().map(|(index, game)| {
            let (words, color) = match &self.unfinished[index] {
                Some(words) => (words.as_str(), theme.accent),
                None => (game.blurb(), theme.muted),
            };
            let picture = Layout::picture(move |canvas, area| {
                canvas.fill_rounded(area, 12.0, theme.sunken);
                canvas.clipped(area, |canvas| game.draw_picture(canvas, area, theme));
            });
            let offers = self.offers[index].iter().enumerate().map(|(at, label)| {
                let button = Layout::from(Command::new(Action::Offer(index, at), label));
                button.at_most(f32::INFINITY, room.length(28.0, 36.0))
            });
            let whole = Command::area(Action::Card(index)).described(Role::ListItem, game.title());
            Layout::column_from_bottom()
                .gap(GAP / 2.0)
                .push(self.buttons(index, game, room))
                .fixed(
                    blurb_height,
                    Text::paragraph(words, room.text(theme.body().colored(color))).centered(),
                )
                .fixed(room.length(24.0, 36.0), Text::line(game.title(), title).centered())
                .push(
                    Layout::column()
                        .gap(GAP / 2.0)
                        .extend(offers)
                        .padding(0.0, room.length(0.0, 4.0)),
                )
                .grow(1.0, picture)
                .panel()
                .padding(room.gap(), room.gap())
                .background(move |canvas, card, is_lit| {
                    if is_lit {
                        canvas.outline_rounded(card, 14.0, 2.0, theme.accent);
                    }
                })
                .clickable(whole.pointer_only())
        });
        Layout::row().gap(gap).equal(cards)
    }

    fn buttons(&self, index: usize, game: &dyn Game, room: Room) -> Layout<'_, Action> {
        let can_continue = self.unfinished[index].is_some();
        let start = Command::new(Action::Start(index), game.start_label(can_continue));
        let (main, second) = match can_continue {
            true => (Command::new(Action::Continue(index), "Continue"), Some(start)),
            false => (start, None),
        };
        let main = ('1'..='9').nth(index).into_iter().fold(main, Command::key);
        let buttons = Layout::column_from_bottom().push(main.primary(true).help("Start a game"));
        match second {
            Some(second) => buttons.push(second),
            // The room stays empty if another card has a second button.
            None if self.unfinished.iter().any(Option::is_some) => {
                buttons.fixed(room.control_height(), Layout::stack())
            }
            None => buttons,
        }
    }
}

impl Scene for Launcher {
    type Action = Action;

    fn title(&self) -> String {
        "Flipstack".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.unfinished = self.games().map(|game| game.unfinished(context)).collect();
        let labels = |game: &dyn Game| {
            game.offers(context).into_iter().take(MOST_OFFERS).map(|offer| offer.label).collect()
        };
        self.offers = self.games().map(labels).collect();
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (Page { body, room, .. }, theme) = (context.page(), context.theme());
        let logo = room.length(40.0, 56.0);
        let banner = Layout::row()
            .gap(2.0 * GAP)
            .justify(0.5)
            .fixed(logo, Layout::picture(draw_logo).at_most(logo, logo))
            .push(Text::line("Flipstack", theme.title()));
        let global = [Global::Settings, Global::Help, Global::Quit].map(Global::command);
        let menu = Layout::row()
            .justify(0.5)
            .push(Command::new(Action::Records, "Records").key('r').quiet())
            .extend(global.map(|command| command.map(Action::Global).quiet()));
        let screen = Layout::column()
            .gap(0.0)
            .fixed(room.length(64.0, 128.0), banner)
            .grow(1.0, Layout::sized(|area| self.cards(area, context)))
            .fixed(1.5 * room.gap(), Layout::stack())
            .fixed(40.0, menu)
            .at_most(360.0 * self.offers.len().max(2) as f32, 704.0);
        // It has no buttons in the header, and so takes that room too.
        let screen = screen.at(Rect { y: 0.0, height: body.bottom(), ..body });
        View::new("", screen)
            .prompt("Choose a game, or drop a level file on the window.", theme.muted)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (index, request) = match action {
            Action::Card(index) if self.unfinished[index].is_some() => (index, Request::Continue),
            Action::Card(index) | Action::Start(index) => (index, Request::Start),
            Action::Continue(index) => (index, Request::Continue),
            // Asked for again, because midnight may have passed.
            Action::Offer(index, at) => {
                let offers = self.games().nth(index).map(|game| game.offers(context));
                let offer = offers.into_iter().flatten().nth(at);
                (index, offer.map_or(Request::Start, |offer| offer.request))
            }
            Action::Records => {
                let sheet =
                    self.games().fold(Sheet::new(), |sheet, game| game.records(sheet, context));
                return Next::Push(Reader::screen("Records".into(), sheet));
            }
            Action::Global(global) => return global.act(context),
        };
        let name = self.registry.games().nth(index).map(|(name, _)| name);
        name.map_or(Next::Stay, |name| Next::Open(name.into(), request))
    }

    fn help(&self) -> Sheet {
        let describe = |sheet: Sheet, game: &dyn Game| {
            sheet.paragraph(format!("{}: {}", game.title(), game.blurb()))
        };
        (self.games().fold(Sheet::new().heading("The games"), describe))
            .paragraph("Every move is saved as you make it, so you can leave at any time.")
            .heading("Credits")
            .paragraph(include_str!("credits.txt").trim_end())
    }
}

/// A die on a stack of blocks, in the largest square of `area`. `assets/flipstack.svg` is the same picture.
pub fn draw_logo(canvas: &mut Canvas, area: Rect) {
    const TEAL: Color = Color::hex(0x0f7a70);
    let world = World::within(area);
    let side = world.square().width;
    canvas.fill_rounded(world.square(), 0.22 * side, TEAL);
    canvas.fill_rounded(world.rect(0.36, 0.24, 0.4, 0.16), 0.025 * side, Color::hex(0xf5bb3c));
    canvas.fill_rounded(world.rect(0.72, 0.24, 0.24, 0.16), 0.025 * side, Color::hex(0xff9770));
    canvas.transformed(world.point(0.5, 0.6), -14.0, (1.0, 1.0), |canvas| {
        canvas.fill_rounded(world.rect(0.5, 0.6, 0.42, 0.42), 0.09 * side, Color::hex(0xfffdf9));
        for along in [-0.105, 0.0, 0.105] {
            canvas.fill_circle(world.point(0.5 + along, 0.6 + along), 0.043 * side, TEAL);
        }
    });
}
