//! Flip in a real window, played with keys by someone who knows only what AT-SPI tells them.

use flip_core::match_file;
use flip_core::rules::{Move, Seat};

use crate::screen_reader::ScreenReader;
use crate::support::Desktop;

/// The digits between `start` and the end of its sentence.
fn digits_after(start: &str, said: &str) -> Vec<char> {
    let rest = said.split_once(start).unwrap_or_else(|| panic!("no {start:?} in {said:?}")).1;
    rest.chars().take_while(|&it| it != '.').filter(char::is_ascii_digit).collect()
}

#[test]
fn a_round_is_played_against_the_computer_and_each_of_its_moves_is_announced_once() {
    let desktop = Desktop::new();
    let mut reader = ScreenReader::start(&desktop);
    let record = desktop.path("record.txt");
    let arguments = ["flip", "--computer", "easy", "--seed", "7", "--record"];
    let window = desktop.start(&[&arguments[..], &[record.to_str().unwrap()]].concat());

    let mut heard = reader.listen_for("D says the dice");
    loop {
        let said = heard.last().unwrap();
        if said.contains("wins the round") {
            break;
        } else if said.ends_with("Your turn.") {
            window.keys("d");
            let position = reader.listen_for("Player 1 to move");
            assert_eq!(position.len(), 1, "{position:#?}");
            let lowest = digits_after("Computer's dice", &position[0]).into_iter().min().unwrap();
            let name = format!("Computer's {lowest}");
            let die =
                reader.find(|node| node.name.starts_with(&name) && node.name.contains("Play"));
            reader.press(&die.name);
        } else if said.ends_with("and press Enter.") {
            window.keys(&digits_after("The middle holds", said)[0].to_string());
        } else if said.contains("Picked") || said.contains("Enter takes") {
            window.keys("Return");
        }
        heard.extend(reader.listen_for("."));
    }
    assert!(heard.last().unwrap().contains(", and Computer has "), "{heard:#?}");

    // Only now does the test look at what was played.
    let game = match_file::load(&record).unwrap().game;
    let steps = game.round().steps().iter().filter(|step| step.seat == Seat::Two);
    let made = Vec::from_iter(steps.map(|step| match step.choice {
        Move::Flip(face) => format!("Computer flips a {face} to a {}", face.opposite()),
        Move::Play { face, .. } => format!("Computer plays Player 1's {face}"),
        Move::Take(change) => match change.len() {
            0 => "Computer takes no change".into(),
            1 => format!("Computer takes a {}", change.spaced()),
            _ => format!("Computer takes {}", change.spaced().replace(' ', " + ")),
        },
    }));
    let verbs = ["Computer flips", "Computer plays", "Computer takes"];
    let sentences = heard.iter().flat_map(|said| said.split('.')).map(str::trim);
    let told = Vec::from_iter(sentences.filter(|it| verbs.iter().any(|verb| it.starts_with(verb))));
    assert!(game.round().state().is_over() && made.len() >= 4, "{made:#?}");
    assert_eq!(told, made);
}
