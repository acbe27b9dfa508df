//! Which of the simulated machine's cards a process sees, by AMD's two lists.

use super::properties::uuid;
use crate::catalog::visible;

/// What a list does at an item that it has had before.
#[derive(Clone, Copy, PartialEq)]
enum Repeat {
    Ends,
    IsPassedOver,
}

/// A list ends at its first item that names no card.
fn choose(cards: &[usize], list: &str, repeat: Repeat) -> Vec<usize> {
    let mut chosen = Vec::new();
    for item in list.split(',') {
        let named = match item.strip_prefix(visible::UUID) {
            Some(text) => cards.iter().find(|&&card| uuid(card) == text),
            None => item.parse().ok().and_then(|index: usize| cards.get(index)),
        };
        match named {
            Some(card) if !chosen.contains(card) => chosen.push(*card),
            Some(_) if repeat == Repeat::IsPassedOver => {}
            _ => break,
        }
    }
    chosen
}

/// The card behind each device of this process, on a machine with so many.
pub fn visible_cards(count: u32) -> Vec<usize> {
    let variable = |name: &str| std::env::var(name).ok();
    let mut cards = Vec::from_iter(0..count as usize);
    if let Some(list) = variable(visible::ROCR) {
        cards = choose(&cards, &list, Repeat::Ends);
    }
    if let Some(list) = visible::inner_list(variable) {
        cards = choose(&cards, &list, Repeat::IsPassedOver);
    }
    cards
}
