//! Writes a program as an ordinary spec.

use std::fmt::Write;

use indexmap::{IndexMap, IndexSet};

use super::circumstance::Circumstance;
use super::program::{
    ARRAY_WIDTH, EventSort, GIVEN_GRAPHS, Move, PAGE, Payload, RandomProgram, Scrutiny, Spot, Storage, StreamSort,
    members,
};
use super::recipe::{Contour, Cookbook, Labour, Verb, fill_slots, is_in_a_name};
use super::world::{Deed, World};

/// With these, glibc overwrites what is freed, and hands it to no cache in which it would stay as it was.
pub const PERTURBING: [(&str, &str); 2] =
    [("MALLOC_PERTURB_", "165"), ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")];

/// `heading` has the spec's `name`, and whatever else comes first.
pub fn spec_text(program: &RandomProgram<'_>, book: &Cookbook, heading: &str) -> String {
    let mut world = World::new(&program.stock, program.scrutiny);
    let (mut steps, mut own_given, mut declarations) = (String::new(), IndexMap::new(), IndexSet::new());
    for step in &program.moves {
        let Ok(step) = world.assess(*step) else { continue };
        let fill = |text: &str| fill_slots(text, &mut |slot| Slots { world: &world, step: &step }.value(slot));
        let (text, entry) = (fill(&step.recipe.text), &step.recipe.entry);
        own_given.extend(entry.given.iter().map(|(name, value)| (fill(name), fill(value))));
        let held = world.berth(&step).filter(|_| step.is_held_up);
        let held = held
            .map(|berth| stream_name(step.stream, if berth.sort.is_null() { StreamSort::Null } else { berth.sort }));
        let Ok(deeds) = world.play(step) else { continue };
        held.iter().for_each(|stream| _ = writeln!(steps, "  - delay({stream}, {})", program.pause));
        let deeds = deeds.into_iter().filter(|_| !step.recipe.is_own_step());
        write_steps(&mut steps, &text, &step, &Vec::from_iter(deeds.map(|deed| effect(&world, deed))));
        declarations.extend(entry.declarations.as_deref());
    }
    let given = given(program, book, own_given, &steps);
    let mut text = heading.to_owned();
    if [&given, &steps].iter().any(|part| part.contains("dev[1]")) {
        text += "devices: 2\nrequires: [peers]\n";
    }
    text.extend(declarations);
    if program.perturbs_the_heap {
        text += "environment:\n";
        PERTURBING.iter().for_each(|(name, value)| _ = writeln!(text, "  {name}: \"'{value}'\""));
    }
    if program.scrutiny < Scrutiny::Repeated {
        let probes: &[&str] = if program.scrutiny == Scrutiny::Once { &["buffer-bounds", "no-blocking"] } else { &[] };
        text += "waive:\n";
        probes
            .iter()
            .chain(&["given-back"])
            .for_each(|check| _ = writeln!(text, "  {check}: Other programs get this probe."));
    }
    if !given.is_empty() {
        _ = write!(text, "\ngiven:\n{given}");
    }
    text + "\nsteps:\n" + &steps
}

/// As a YAML scalar.
fn scalar(expression: &str) -> String {
    let needs_quotes = expression.contains(": ") || expression.contains(" #") || !expression.starts_with(is_in_a_name);
    if needs_quotes { serde_json::Value::from(expression).to_string() } else { expression.to_owned() }
}

/// The last of a recipe's steps is the one that has its effects and its expectation.
fn write_steps(out: &mut String, text: &str, step: &Move<'_>, effects: &[String]) {
    let expect = step.recipe.entry.expect.as_deref().or((step.recipe.verb == Verb::Refuse).then_some("error"));
    for part in text.split("; ") {
        let binding = part.split_once(" = ").filter(|(name, _)| name.chars().all(is_in_a_name));
        let key = if effects.is_empty() && expect.is_none() { "" } else { "do: " };
        _ = match (part.strip_prefix("check "), binding) {
            (Some(condition), _) => writeln!(out, "  - check: {}", scalar(condition)),
            (None, Some((name, value))) => writeln!(out, "  - let:\n      {name}: {}", scalar(value)),
            (None, None) => writeln!(out, "  - {key}{}", scalar(part)),
        };
    }
    expect.iter().for_each(|expect| _ = writeln!(out, "    expect: {expect}"));
    _ = match effects {
        [] => Ok(()),
        [effect] => writeln!(out, "    effect: {}", scalar(effect)),
        several => writeln!(
            out,
            "    effect:{}",
            String::from_iter(several.iter().map(|it| format!("\n      - {}", scalar(it))))
        ),
    };
}

/// The lines of `given` for all that the steps mention, and for what that mentions in turn.
fn given(program: &RandomProgram<'_>, book: &Cookbook, own: IndexMap<String, String>, steps: &str) -> String {
    let (stock, world) = (&program.stock, World::new(&program.stock, program.scrutiny));
    let buffers = stock.buffers.iter().enumerate().filter_map(|(index, buffer)| {
        let made = match buffer.storage {
            Storage::Block => return None,
            Storage::Array => format!("array(1, {ARRAY_WIDTH}, {})", stock.size / ARRAY_WIDTH),
            Storage::Symbol => format!("track(device, hipGetSymbolAddress(_, symbol), {PAGE})"),
            Storage::Device
            | Storage::Pinned
            | Storage::Pageable
            | Storage::Registered
            | Storage::Managed
            | Storage::Pooled
            | Storage::Mapped
            | Storage::Seamed => format!("buffer({}, {})", buffer.storage.row().0, stock.size),
        };
        Some((format!("b{index}"), on(&world, buffer.device, made)))
    });
    let streams = (0..stock.streams.len()).map(|index| (format!("s{index}"), new_stream(&world, index)));
    let events = (0..stock.events.len()).map(|index| (format!("e{index}"), new_event(&world, index)));
    let graphs = (0..GIVEN_GRAPHS).map(|index| (format!("g{index}"), "hipGraphCreate(_, 0)".to_owned()));
    let shared = book.given.iter().map(|(name, value)| (name.clone(), value.clone()));
    let all = Vec::from_iter(buffers.chain(streams).chain(events).chain(graphs).chain(shared).chain(own));
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c| !is_in_a_name(c)).filter(|word| word.starts_with(char::is_alphabetic))
    }
    let (mut mentioned, mut next) = (IndexSet::<_, foldhash::fast::RandomState>::from_iter(words(steps)), 0);
    while let Some(&word) = mentioned.get_index(next) {
        mentioned.extend(all.iter().filter(|(name, _)| name == word).flat_map(|(_, value)| words(value)));
        next += 1;
    }
    let spare = (program.spare_streams > 0)
        .then(|| format!("  spare: each(i, {}, hipStreamCreate(_))\n", program.spare_streams));
    let kept = Vec::from_iter(members(program.kept_streams).map(|index| format!("s{index}")));
    let needed = all.iter().filter(|(name, _)| mentioned.contains(name.as_str()) || kept.contains(name));
    spare.into_iter().chain(needed.map(|(name, value)| format!("  {name}: {}\n", scalar(value)))).collect()
}

fn on(world: &World<'_, '_>, device: usize, made: String) -> String {
    if device == world.device { made } else { format!("on(dev[{device}], {made})") }
}

fn stream_flags(sort: StreamSort) -> &'static str {
    if sort.is_blocking() { "hipStreamDefault" } else { "hipStreamNonBlocking" }
}

fn new_stream(world: &World<'_, '_>, index: usize) -> String {
    let stream = world.stock.streams[index];
    let made = match (stream.sort == StreamSort::Urgent, stream.sort.is_blocking() && index != 1) {
        (true, _) => "hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)".to_owned(),
        (false, true) => "hipStreamCreate(_)".to_owned(),
        (false, false) => format!("hipStreamCreateWithFlags(_, {})", stream_flags(stream.sort)),
    };
    on(world, stream.device, made)
}

fn new_event(world: &World<'_, '_>, index: usize) -> String {
    let event = world.stock.events[index];
    let made = match event.sort {
        EventSort::Plain => "hipEventCreate(_)",
        EventSort::Untimed => "hipEventCreateWithFlags(_, hipEventDisableTiming)",
        EventSort::BlockingSync => "hipEventCreateWithFlags(_, hipEventBlockingSync)",
    };
    on(world, event.device, made.to_owned())
}

fn stream_name(index: usize, sort: StreamSort) -> String {
    match sort {
        StreamSort::NonBlocking | StreamSort::Blocking | StreamSort::Urgent => format!("s{index}"),
        StreamSort::Null => "null".to_owned(),
        StreamSort::Legacy => "hipStreamLegacy".to_owned(),
        StreamSort::PerThread => "hipStreamPerThread".to_owned(),
    }
}

fn pointer(spot: Spot) -> String {
    match spot.offset() {
        0 => format!("b{}", spot.buffer),
        offset => format!("b{} + {offset}", spot.buffer),
    }
}

fn pitched(start: &str, Spot { pitch, rows, .. }: Spot) -> String {
    format!("{{ptr: {start}, pitch: {pitch}, xsize: {pitch}, ysize: {rows}}}")
}

fn effect(world: &World<'_, '_>, Deed { step, source_byte }: Deed) -> String {
    let Move { recipe, payload, .. } = &world.played[step];
    let Payload { dst, src, width, height, depth, element, .. } = *payload;
    let is_array = |spot: Spot| world.stock.buffers[spot.buffer].storage == Storage::Array;
    let (to, from, count) = (pointer(dst), pointer(src), width / element);
    let is_flat = depth == 1 && recipe.entry.shape != Contour::Box;
    if recipe.entry.work != Some(Labour::Copy) || source_byte.is_some() {
        let value = source_byte.map_or(payload.element_value(), u64::from);
        let element = if element > 1 { format!(", {element}") } else { String::new() };
        return match (payload.is_one_row(), depth) {
            (true, _) => format!("fill({to}, {value:#x}, {count}{element})"),
            (false, 1) => format!("fill2d({to}, {}, {value:#x}, {count}, {height}{element})", dst.pitch),
            (false, _) => format!("fill3d({}, {value:#x}, [{width}, {height}, {depth}])", pitched(&to, dst)),
        };
    }
    match (is_array(dst) || is_array(src), payload.is_one_row(), is_flat) {
        (false, true, _) => format!("copy({to}, {from}, {width})"),
        (false, false, true) => format!("copy2d({to}, {}, {from}, {}, {width}, {height})", dst.pitch, src.pitch),
        (true, ..) | (false, false, false) => {
            let [to, from] = [dst, src].map(|spot| {
                let name = format!("b{}", spot.buffer);
                format!(
                    "{}, [{}, {}, {}]",
                    if is_array(spot) { name } else { pitched(&name, spot) },
                    spot.x,
                    spot.y,
                    spot.z
                )
            });
            format!("copy3d({to}, {from}, [{width}, {height}, {depth}])")
        }
    }
}

/// The values of a recipe's slots, for a move that is about to be played.
struct Slots<'w> {
    world: &'w World<'w, 'w>,
    step: &'w Move<'w>,
}

impl Slots<'_> {
    fn value(&self, slot: &str) -> Option<String> {
        let (world, step, payload) = (self.world, self.step, &self.step.payload);
        let executable = world.executable(step.executable).ok().filter(|_| step.recipe.takes.executable);
        let graph = executable.map_or(step.graph, |executable| executable.source);
        let nodes = || world.graph(graph).map_or(&[][..], |graph| &graph.nodes);
        let number = |number: usize| number.to_string();
        Some(match slot {
            "step" => number(world.played.len()),
            "size" => number(world.stock.size),
            "buffer" => format!("b{}", step.buffer),
            "device" => format!("dev[{}]", step.device),
            "current_device" => format!("dev[{}]", world.device),
            "stream" => stream_name(step.stream, world.stock.streams[step.stream].sort),
            "stream_flags" => stream_flags(world.berth(step)?.sort).to_owned(),
            "stream_device" => format!("dev[{}]", world.berth(step)?.device),
            "new_stream" => new_stream(world, step.stream),
            "event" => format!("e{}", step.event),
            "new_event" => new_event(world, step.event),
            "graph" => format!("g{}", step.graph),
            "other_graph" => format!("g{}", step.other_graph),
            "executable" => format!("x{}", step.executable),
            "node" if step.recipe.verb.adds_a_node() => format!("n{}", step.node),
            "node" => world.handle(graph, step.node).ok()?,
            "after" if step.after == 0 => "null".to_owned(),
            "after" => {
                format!("[{}]", Vec::from_iter(members(step.after).flat_map(|id| world.handle(graph, id))).join(", "))
            }
            "after_count" => step.after.count_ones().to_string(),
            "node_count" => number(nodes().len()),
            "edge_count" => nodes().iter().map(|node| node.after.count_ones()).sum::<u32>().to_string(),
            "root_count" => number(nodes().iter().filter(|node| node.after == 0).count()),
            "dependency_count" => world.graph(graph).ok()?.node(step.node)?.after.count_ones().to_string(),
            "is_enabled" => u8::from(!step.met.has(Circumstance::Disabled)).to_string(),
            "value" => format!("{:#x}", payload.element_value()),
            "element" => number(payload.element),
            "count" => number(payload.width / payload.element),
            "width" => number(payload.width),
            "height" => number(payload.height),
            "depth" => number(payload.depth),
            "extent" => format!("{{width: {}, height: {}, depth: {}}}", payload.width, payload.height, payload.depth),
            "kind" if step.met.has(Circumstance::StatedKind) => {
                format!("hipMemcpy{}To{}", self.side(payload.src), self.side(payload.dst))
            }
            "kind" => "hipMemcpyDefault".to_owned(),
            _ => match slot.split_at_checked(3)? {
                ("dst", part) => self.of_end(payload.dst, part)?,
                ("src", part) => self.of_end(payload.src, part)?,
                _ => return None,
            },
        })
    }

    fn side(&self, spot: Spot) -> &'static str {
        if self.world.stock.buffers[spot.buffer].storage.is_the_hosts() { "Host" } else { "Device" }
    }

    fn of_end(&self, spot: Spot, part: &str) -> Option<String> {
        Some(match part {
            "" => pointer(spot),
            "_buffer" => format!("b{}", spot.buffer),
            "_x" => spot.x.to_string(),
            "_y" => spot.y.to_string(),
            "_z" => spot.z.to_string(),
            "_pitch" => spot.pitch.to_string(),
            "_rows" => spot.rows.to_string(),
            "_pos" => format!("{{x: {}, y: {}, z: {}}}", spot.x, spot.y, spot.z),
            "_box" => pitched(&format!("b{}", spot.buffer), spot),
            "_volume" => pitched(&pointer(spot), spot),
            "_side" => self.side(spot).to_owned(),
            "_device" => format!("dev[{}]", self.world.stock.buffers[spot.buffer].device),
            _ => return None,
        })
    }
}
