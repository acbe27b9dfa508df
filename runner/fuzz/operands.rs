//! Draws a program's resources, and the bytes that a piece of work touches.

use super::dice::Dice;
use super::program::{
    ARRAY_WIDTH, EventSort, PAGE, Payload, Spot, Stock, StockBuffer, StockEvent, StockStream, Storage, StreamSort,
};
use super::recipe::{Contour, RecipeEntry};
use super::repertoire::Abilities;
use super::world::World;

/// Most buffers are small. The others lie past the sizes at which runtimes change their way of copying.
const SIZES: [(usize, usize); 5] = [(PAGE, 72), (768, 12), (68 << 10, 9), (260 << 10, 6), (1100 << 10, 1)];
const STORAGES: [(Storage, usize); 10] = [
    (Storage::Device, 36),
    (Storage::Pinned, 20),
    (Storage::Pageable, 14),
    (Storage::Registered, 5),
    (Storage::Managed, 5),
    (Storage::Pooled, 4),
    (Storage::Mapped, 2),
    (Storage::Seamed, 2),
    (Storage::Array, 5),
    (Storage::Symbol, 6),
];
const MADE_STREAMS: [(StreamSort, usize); 3] =
    [(StreamSort::NonBlocking, 5), (StreamSort::Blocking, 4), (StreamSort::Urgent, 1)];
/// Every stock ends with these, whether or not the program's moves are drawn for them.
pub const BUILT_IN_STREAMS: [StreamSort; 3] = [StreamSort::Null, StreamSort::PerThread, StreamSort::Legacy];
const EVENTS: [(EventSort, usize); 3] = [(EventSort::Plain, 4), (EventSort::Untimed, 3), (EventSort::BlockingSync, 1)];

/// What a program's theme asks of its stock.
pub struct Wants {
    pub made_streams: usize,
    pub blocks: usize,
    pub two_devices: bool,
    pub code: bool,
}

/// There are few of each, so that the moves meet on them.
pub fn stock(dice: &mut Dice, abilities: &Abilities, wants: &Wants) -> Stock {
    let size = dice.weighted(SIZES.into_iter()).unwrap_or(PAGE);
    let device = |dice: &mut Dice| usize::from(wants.two_devices && dice.percent(45));
    let mut buffers = vec![StockBuffer { storage: Storage::Device, device: 0 }];
    for _ in 0..dice.between(1, 3) {
        let has_the_symbol = buffers.iter().any(|buffer| buffer.storage == Storage::Symbol);
        let may_add = |storage| {
            abilities.has(storage) && (storage != Storage::Symbol || (wants.code && size <= PAGE && !has_the_symbol))
        };
        // A node of an executable graph can only move to memory of the same kind.
        let same = buffers.last().map(|last| last.storage).filter(|&storage| may_add(storage) && dice.percent(20));
        let storage = same.or_else(|| dice.weighted(STORAGES.into_iter().filter(|(storage, _)| may_add(*storage))));
        let storage = storage.unwrap_or(Storage::Device);
        buffers.push(StockBuffer { storage, device: if storage == Storage::Device { device(dice) } else { 0 } });
    }
    buffers.extend(wants.two_devices.then_some(StockBuffer { storage: Storage::Device, device: 1 }));
    buffers.extend(vec![StockBuffer { storage: Storage::Block, device: 0 }; wants.blocks]);
    let mut streams = Vec::from_iter((0..wants.made_streams).map(|at| StockStream {
        sort: dice.weighted(MADE_STREAMS.into_iter()).unwrap_or(StreamSort::Blocking),
        device: if at == 1 { usize::from(wants.two_devices) } else { device(dice) * at.min(1) },
    }));
    streams.extend(BUILT_IN_STREAMS.map(|sort| StockStream { sort, device: 0 }));
    let devices = (0..dice.between(1, 2)).map(|_| 0).chain(wants.two_devices.then_some(1));
    let event = |device| StockEvent { sort: dice.weighted(EVENTS.into_iter()).unwrap_or(EventSort::Plain), device };
    Stock { size, buffers, streams, events: devices.map(event).collect() }
}

/// With `like`, it is work that a node of an executable graph with that payload can be changed to.
pub fn payload(dice: &mut Dice, world: &World<'_, '_>, entry: &RecipeEntry, like: Option<&Payload>) -> Option<Payload> {
    let (stock, reads) = (world.stock, entry.work?.reads());
    if let Some(rectangle) = like.filter(|like| !like.is_one_row()) {
        return Some(*rectangle);
    }
    let mut buffer = |allowed: &[Storage], like: Option<Spot>, other: Option<usize>| {
        let candidates = (0..stock.buffers.len()).filter(|&it| {
            let own = stock.buffers[it];
            allowed.contains(&own.storage)
                && world.is_live(it)
                && like.is_none_or(|like| stock.buffers[like.buffer] == own)
        });
        let weight = |it: usize| match (stock.buffers[it].storage == Storage::Block, other) {
            (true, None) if reads => 0,
            (true, _) => 30,
            (false, other) => {
                if other == Some(it) {
                    1
                } else {
                    10
                }
            }
        };
        dice.weighted(candidates.map(|it| (it, weight(it))))
    };
    let to = buffer(&entry.to, like.map(|it| it.dst), None)?;
    let from = if reads { buffer(&entry.from, like.map(|it| it.src), Some(to))? } else { to };
    let element = like.map_or_else(|| dice.pick(entry.elements.iter().copied()), |like| Some(like.element))?;
    let states_its_kind = like.map_or_else(|| dice.percent(50), |like| like.states_its_kind);
    // No byte has its top bit, so that the value fits an `int`.
    let mut value = u64::from_le_bytes(std::array::from_fn(|_| dice.between(1, 0x7f) as u8));
    let is_block = stock.buffers[to].storage == Storage::Block;
    if is_block {
        value = u64::from_le_bytes([value as u8; 8]);
    }
    let spots = [to, from].map(|buffer| Spot { buffer, ..Spot::default() });
    let mut payload =
        Payload { dst: spots[0], src: spots[1], width: element, height: 1, depth: 1, element, value, states_its_kind };
    if matches!(entry.shape, Contour::Run | Contour::Element) {
        if entry.shape == Contour::Run {
            payload.width = if is_block { stock.size } else { length(dice, stock.size / element) * element };
        }
        for spot in [&mut payload.dst, &mut payload.src] {
            spot.x = place(dice, (stock.size - payload.width) / element) * element;
        }
        return Some(payload);
    }
    let has_slices = entry.shape == Contour::Box;
    for spot in [&mut payload.dst, &mut payload.src] {
        let is_array = stock.buffers[spot.buffer].storage == Storage::Array;
        spot.pitch = if is_array { ARRAY_WIDTH } else { 32 << dice.below(4) };
        let rows = stock.size / spot.pitch;
        spot.rows = if has_slices { dice.between(1, rows.min(8)).max(rows / 64) } else { rows };
    }
    let least = |of: &dyn Fn(Spot) -> usize| of(payload.dst).min(of(payload.src));
    let slices = |spot: Spot| stock.size / (spot.pitch * spot.rows);
    let (most_wide, most_high, most_deep) = (least(&|it| it.pitch), least(&|it| it.rows), least(&slices));
    payload.width = length(dice, most_wide / element) * element;
    if like.is_none() && !dice.percent(20) {
        (payload.height, payload.depth) =
            (length(dice, most_high), if has_slices { length(dice, most_deep) } else { 1 });
    }
    for spot in [&mut payload.dst, &mut payload.src] {
        spot.x = place(dice, (spot.pitch - payload.width) / element) * element;
        (spot.y, spot.z) = (place(dice, spot.rows - payload.height), place(dice, slices(*spot) - payload.depth));
    }
    Some(payload)
}

/// From 1 to `most`.
fn length(dice: &mut Dice, most: usize) -> usize {
    match dice.below(10) {
        0..3 => most,
        3..5 => most.div_ceil(2),
        5..7 => dice.between(1, most.min(70)),
        _ => dice.between(1, most),
    }
}

/// From 0 to `most`, and often one of those two.
fn place(dice: &mut Dice, most: usize) -> usize {
    match dice.below(10) {
        0..5 => 0,
        5..7 => most,
        _ => dice.between(0, most),
    }
}
