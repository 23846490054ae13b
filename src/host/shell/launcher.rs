//! The home screen, with the logo and a card for each registered game.

use super::reader::{NoRecords, Reader};
use crate::draw::{Canvas, Color, Rect, World};
use crate::module::{Context, Game, Global, Next, Registry, Request, Scene};
use crate::text;
use crate::ui::{Command, GAP, Layout, Page, Role, Sheet, Text, View};

pub struct Launcher {
    registry: Registry,
    /// One for each game.
    cards: Vec<Card>,
}

/// What a game's card says about the player's progress.
#[derive(Clone, Default)]
struct Card {
    unfinished: Option<String>,
    offer: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    /// The card itself, which does what its main button does.
    Card(usize),
    Start(usize),
    Continue(usize),
    Offer(usize),
    Records,
    Global(Global),
}

impl Launcher {
    pub fn new(registry: &Registry) -> Self {
        Self { registry: registry.clone(), cards: vec![Card::default(); registry.games().count()] }
    }

    fn games(&self) -> impl Iterator<Item = &dyn Game> {
        self.registry.games().map(|(_, game)| game)
    }

    /// Every card makes room for the longest title and blurb, so that they line up.
    fn cards(&self, area: Rect, context: &Context) -> Layout<'_, Action> {
        let (room, theme) = (context.page().room, context.theme());
        let gap = 1.5 * room.gap();
        let card = area.columns(self.cards.len(), gap).next().unwrap_or_default();
        let width = card.inset(room.gap()).width;
        let title =
            self.games().fold(theme.heading(), |style, game| style.fitted(game.title(), width));
        let blurbs = self.games().map(|game| room.text(theme.body()).height(game.blurb(), width));
        let blurb_height = blurbs.fold(room.length(36.0, 48.0), f32::max);
        let cards = self.games().enumerate().map(|(index, game)| {
            let (words, color) = match &self.cards[index].unfinished {
                Some(words) => (words.as_str(), theme.accent),
                None => (game.blurb(), theme.muted),
            };
            let picture = Layout::picture(move |canvas, area| {
                canvas.fill_rounded(area, 12.0, theme.sunken);
                canvas.clipped(area, |canvas| game.draw_picture(canvas, area, theme));
            });
            let (main, second) = self.buttons(index, game);
            let whole = Command::area(Action::Card(index)).described(Role::ListItem, game.title());
            Layout::column()
                .grow(1.0, picture)
                .fixed(room.length(24.0, 40.0), Text::line(game.title(), title).centered())
                .fixed(
                    blurb_height,
                    Text::paragraph(words, room.text(theme.body().colored(color))).centered(),
                )
                .push(main)
                .fixed(room.control_height(), Layout::stack().push(second))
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

    fn buttons(&self, index: usize, game: &dyn Game) -> (Command<Action>, Option<Command<Action>>) {
        let Card { unfinished, offer } = &self.cards[index];
        let start = Command::new(Action::Start(index), game.start_label(unfinished.is_some()));
        let (main, second) = match unfinished {
            Some(_) => (Command::new(Action::Continue(index), text!("continue")), Some(start)),
            None => (start, offer.as_ref().map(|label| Command::new(Action::Offer(index), label))),
        };
        let main = ('1'..='9').nth(index).into_iter().fold(main, Command::key);
        let with_title = |button: Command<Action>| {
            let label = text!("game-summary", title = game.title(), summary = button.label());
            button.described(Role::Button, label)
        };
        (with_title(main.primary(true).help(text!("start-game-help"))), second.map(with_title))
    }
}

impl Scene for Launcher {
    type Action = Action;

    fn title(&self) -> String {
        "Flipstack".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        let card = |game: &dyn Game| Card {
            unfinished: game.unfinished(context),
            offer: game.offers(context).into_iter().next().map(|offer| offer.label),
        };
        self.cards = self.games().map(card).collect();
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (page @ Page { header, room, .. }, theme) = (context.page(), context.theme());
        // In a small window the name moves up into the header, which has no buttons here.
        let is_small = room.length(0.0, 1.0) == 0.0;
        let logo = if is_small { header.height } else { 56.0 };
        let banner = Layout::row()
            .gap(2.0 * GAP)
            .justify(0.5)
            .fixed(logo, Layout::picture(draw_logo).at_most(logo, logo))
            .push(Text::line("Flipstack", theme.title()));
        let global = [Global::Settings, Global::Help, Global::Quit].map(Global::command);
        let menu = Layout::row()
            .justify(0.5)
            .push(Command::new(Action::Records, text!("records")).key('r').quiet())
            .extend(global.map(|command| command.map(Action::Global).quiet()));
        let screen = Layout::column()
            .gap(0.0)
            .fixed(
                88.0,
                if is_small {
                    banner.at(header)
                } else {
                    banner.at_most(f32::INFINITY, logo).anchor(0.5, 0.0)
                },
            )
            .grow(1.0, Layout::sized(|area| self.cards(area, context)))
            .fixed(1.5 * room.gap(), Layout::stack())
            .fixed(40.0, menu)
            .at_most(360.0 * self.cards.len().max(2) as f32, 704.0);
        View::new("", screen).prompt(text!("launcher-prompt", device = page.device()), theme.muted)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (index, request) = match action {
            Action::Card(index) if self.cards[index].unfinished.is_some() => {
                (index, Request::Continue)
            }
            Action::Card(index) | Action::Start(index) => (index, Request::Start),
            Action::Continue(index) => (index, Request::Continue),
            // Asked for again, because midnight may have passed.
            Action::Offer(index) => {
                let offer = self
                    .games()
                    .nth(index)
                    .and_then(|game| game.offers(context).into_iter().next());
                (index, offer.map_or(Request::Start, |offer| offer.request))
            }
            Action::Records => {
                let registry = self.registry.clone();
                let records = move |context: &Context| {
                    let games = registry.games().map(|(_, game)| game);
                    games.fold(Sheet::new(), |sheet, game| game.records(sheet, context))
                };
                return Next::Push(match records(context).is_empty() {
                    true => NoRecords.into(),
                    false => Reader::screen(move |it| (text!("records").into(), records(it))),
                });
            }
            Action::Global(global) => return global.act(context),
        };
        let name = self.registry.games().nth(index).map(|(name, _)| name);
        name.map_or(Next::Stay, |name| Next::Open(name.into(), request))
    }

    fn help(&self) -> Sheet {
        let describe = |sheet: Sheet, game: &dyn Game| {
            sheet.paragraph(text!("game-summary", title = game.title(), summary = game.blurb()))
        };
        (self.games().fold(Sheet::new().heading(text!("games-heading")), describe))
            .paragraph(text!("saving-help"))
            .heading(text!("credits-heading"))
            .paragraph(text!("credits"))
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
