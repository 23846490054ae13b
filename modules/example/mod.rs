//! The smallest whole game, to copy from. It is built and played in the tests only.

use clap::{ArgMatches, Command};
use serde::{Deserialize, Serialize};

use crate::draw::{Canvas, Rect};
use crate::input::{Input, Key};
use crate::messages::Failure;
use crate::module::Context;
use crate::module::{Game, Launch, Module, Next, Request, Scene};
use crate::store::Stored;
use crate::ui::{Controls, Page, Sheet, Theme, Widget};

pub struct Clicker;

impl Module for Clicker {
    fn command(&self) -> Command {
        Command::new("clicker").about("Count clicks")
    }

    fn start(&self, _: &ArgMatches, context: &mut Context) -> Result<Launch, Failure> {
        let scene = self.open(Request::Start, context)?;
        Ok(Launch::Window { scene, advice: "Clicker needs one." })
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }
}

impl Game for Clicker {
    fn title(&self) -> &'static str {
        "Clicker"
    }

    fn blurb(&self) -> &'static str {
        "Press a button, and watch a number grow."
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        canvas.fill_circle(area.center(), area.height / 4.0, theme.accent);
    }

    fn open(&self, _: Request, context: &mut Context) -> Result<Box<dyn Scene>, Failure> {
        let clicks = context.store().load(CLICKS).unwrap_or_default();
        Ok(Box::new(Counter { clicks, controls: Controls::default() }))
    }
}

const CLICKS: &str = "clicker/clicks";

#[derive(Clone, Default, Serialize, Deserialize)]
struct Clicks(u64);

impl Stored for Clicks {}

struct Counter {
    clicks: Clicks,
    controls: Controls<Action>,
}

#[derive(Clone, PartialEq)]
enum Action {
    Count,
    Back,
    Help,
}

fn widgets(page: Page) -> Vec<Widget<Action>> {
    let button = Widget::primary("Count", Action::Count).key(Key::Space);
    let mut widgets = vec![button.at(page.body.centered(160.0, 40.0))];
    widgets.extend(page.navigation(Action::Back, Action::Help));
    widgets
}

impl Scene for Counter {
    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        match self.controls.input(input, &widgets(Page::new(context.size())), context).action() {
            Some(Action::Count) => {
                self.clicks = context.store().update(CLICKS, |clicks: &mut Clicks| clicks.0 += 1);
                Next::Stay
            }
            Some(Action::Back) => Next::Back,
            Some(Action::Help) => Next::Help,
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (page, theme) = (Page::new(context.size()), context.theme());
        page.draw_title(canvas, &format!("Clicks: {}", self.clicks.0), theme);
        page.draw_prompt(canvas, "Press the button.", theme.muted, theme);
        self.controls.draw(canvas, &widgets(page), theme);
    }

    fn help(&self) -> Sheet {
        Sheet::new("Clicker").key("Space", "Count one")
    }
}

#[cfg(test)]
mod tests {
    use once_cell::sync::Lazy;

    use super::*;
    use crate::harness::Harness;
    use crate::module::Registry;

    static REGISTRY: Lazy<Registry> = Lazy::new(|| Registry::new(vec![Box::new(Clicker)]));

    #[test]
    fn it_gets_a_card_and_keeps_its_count() {
        let mut harness = Harness::new(&REGISTRY);
        harness.click_on("Clicker");
        harness.click_on("Count");
        harness.key(Key::Space);

        let mut harness = harness.restart();
        harness.key('1');
        harness.assert_shows("Clicks: 2");
    }

    #[test]
    #[should_panic(expected = "two modules are called clicker")]
    fn a_name_can_be_registered_only_once() {
        Registry::new(vec![Box::new(Clicker), Box::new(Clicker)]);
    }
}
