//! What a buffer should hold, in a vector on the host, and the comparison of the two.

use super::super::artifacts::bytes_literal;
use super::super::terms::{BYTES, SIZE, WIDE};
use super::Writer;
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{ADDRESS, ARRAY_HANDLE, Effect, Extent, Fill, Region, Seed, Value};
use crate::language::spec::expr::Operator;
use crate::language::spec::limits::LARGE_BUFFER;

const VECTOR: &str = "std::vector<unsigned char>";
/// A loop compares so many bytes in well under a millisecond.
const SMALL: i128 = 64 << 10;

#[derive(Clone)]
pub(super) struct Mirror {
    buffer: String,
    memory: Memory,
    device: String,
    /// How many bytes on each side of the buffer the vectors hold too.
    margin: Value,
    wanted: String,
    /// The vector that has a 1 for each byte that may hold anything.
    mask: Option<String>,
    is_small: bool,
    pub is_released: bool,
}

#[derive(Clone)]
pub(super) enum Memory {
    Host,
    /// Each mapping is copied by itself, so that a runtime's fault at a seam shows in the call under test.
    Device {
        seam: Option<String>,
    },
    /// `width` is in elements, and `layout` is that of its bytes.
    Array {
        width: Value,
        layout: [Value; 3],
    },
}

impl Mirror {
    pub fn new(writer: &mut Writer<'_>, buffer: String, memory: Memory, margin: Value) -> Mirror {
        let wanted = writer.fresh(&format!("{buffer}_wanted"));
        let mask = writer.outline.has_masks.then(|| writer.fresh(&format!("{buffer}_unspecified")));
        Mirror {
            buffer,
            memory,
            device: writer.state.device.clone(),
            margin,
            wanted,
            mask,
            is_small: false,
            is_released: false,
        }
    }

    pub fn is_on_host(&self) -> bool {
        matches!(self.memory, Memory::Host)
    }
}

/// `a + b + c`, without the terms that are zero.
fn sum(terms: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(terms.into_iter().filter(|term| term != "0")).join(" + ")
}

impl Writer<'_> {
    /// Gives a new buffer contents of its own.
    pub(super) fn fill(&mut self, id: usize, mirror: Mirror, size: &Value) -> Emitted<()> {
        let (bytes, wanted) = (self.body.fit(size, SIZE)?, &mirror.wanted);
        for vector in [wanted].into_iter().chain(&mirror.mask) {
            if self.body.depth() == 0 {
                self.line(format!("{VECTOR} {vector}({bytes});"));
            } else {
                self.body.outer_line(None, format!("{VECTOR} {vector};"));
                self.line(format!("{vector}.assign({bytes}, 0);"));
            }
        }
        if size.number().is_some_and(|size| size > LARGE_BUFFER as i128) {
            // Drawing every byte would take minutes.
            let period = Seed::PERIOD;
            self.line(format!("std::generate({wanted}.begin(), {wanted}.begin() + {period}, std::rand);"));
            self.line(format!("for (size_t at = {period}; at < {wanted}.size(); at += {period})"));
            self.line(format!(
                "  std::memcpy(&{wanted}[at], &{wanted}[0], std::min<size_t>({period}, {wanted}.size() - at));"
            ));
        } else {
            self.line(format!("std::generate({wanted}.begin(), {wanted}.end(), std::rand);"));
        }
        let backlog = &self.state.backlog;
        // Using the null stream would change which streams share a hardware queue, and could hide a fault of order.
        let is_busy = self.outline.has_tasks || backlog.is_unawaited() || backlog.is_capturing() || backlog.is_held();
        if size.number() != Some(0) {
            self.transfer(&mirror, wanted, false, is_busy)?;
        }
        let is_small = size.number().is_some_and(|size| size <= SMALL);
        self.state.mirrors.insert(id, Mirror { is_small, ..mirror });
        Ok(())
    }

    /// Makes calls on a stream that nothing holds up, and waits for them.
    pub(super) fn aside(&mut self, calls: impl FnOnce(&str) -> Vec<String>) {
        let (rt, device) = (self.body.rt(), self.state.device.clone());
        let create = |name: &str| {
            vec![
                format!("{rt}Stream_t {name} = nullptr;"),
                format!("CHECK({rt}StreamCreateWithFlags(&{name}, {rt}StreamNonBlocking));"),
            ]
        };
        let stream = match device.parse::<u32>() {
            Ok(0) => self.body.prepare("aside", |_, name| create(name)),
            Ok(device) => self.body.prepare(&format!("aside_{device}"), |_, name| {
                let set = |device| vec![format!("CHECK({rt}SetDevice({device}));")];
                [set(device), create(name), set(0)].concat()
            }),
            Err(_) => {
                let name = self.fresh("aside");
                create(&name).into_iter().for_each(|line| self.line(line));
                name
            }
        };
        // A wait for any stream breaks an open capture, unless the thread's mode is relaxed.
        let mode = self.state.backlog.is_capturing().then(|| self.fresh("mode"));
        mode.iter().for_each(|mode| self.line(format!("{rt}StreamCaptureMode {mode} = {rt}StreamCaptureModeRelaxed;")));
        let exchange = mode.map(|mode| format!("{rt}ThreadExchangeStreamCaptureMode(&{mode})"));
        let calls = exchange.clone().into_iter().chain(calls(&stream));
        calls.chain([format!("{rt}StreamSynchronize({stream})")]).chain(exchange).for_each(|call| self.must(call));
    }

    /// Copies a whole buffer to or from a vector. `is_aside` keeps it from waiting for the case's own work.
    fn transfer(&mut self, mirror: &Mirror, vector: &str, to_host: bool, is_aside: bool) -> Emitted<()> {
        let (rt, host, size) = (self.body.rt(), format!("{vector}.data()"), format!("{vector}.size()"));
        let start = match mirror.margin.number() {
            Some(0) => mirror.buffer.clone(),
            _ => format!("{} - {}", mirror.buffer, self.body.fit(&mirror.margin, SIZE)?),
        };
        let ends =
            |host: &str, other: &str| if to_host { format!("{host}, {other}") } else { format!("{other}, {host}") };
        let kind = format!("{rt}Memcpy{}", if to_host { "DeviceToHost" } else { "HostToDevice" });
        let copies = match &mirror.memory {
            Memory::Host => {
                self.line(format!("std::memcpy({}, {size});", ends(&host, &start)));
                return Ok(());
            }
            Memory::Device { seam: None } => vec![("Memcpy", format!("{}, {size}, {kind}", ends(&host, &start)))],
            Memory::Device { seam: Some(seam) } => {
                let rest = ends(&format!("{host} + {seam}"), &format!("{start} + {seam}"));
                let first = format!("{}, {seam}, {kind}", ends(&host, &start));
                vec![("Memcpy", first), ("Memcpy", format!("{rest}, {size} - {seam}, {kind}"))]
            }
            Memory::Array { width, layout: [pitch, rows, slices] } => {
                let (row, rows) = (self.body.fit(pitch, SIZE)?, self.body.fit(rows, SIZE)?);
                if slices.number() == Some(1) {
                    let ends = ends(&format!("{host}, {row}"), &format!("{start}, 0, 0"));
                    vec![(
                        if to_host { "Memcpy2DFromArray" } else { "Memcpy2DToArray" },
                        format!("{ends}, {row}, {rows}, {kind}"),
                    )]
                } else {
                    let (copy, [width, slices]) =
                        (self.fresh("copy"), [width, slices].map(|it| self.body.fit(it, SIZE)));
                    let (array, pointer) = if to_host { ("srcArray", "dstPtr") } else { ("dstArray", "srcPtr") };
                    self.line(format!("{rt}Memcpy3DParms {copy}{{}};"));
                    self.line(format!("{copy}.{array} = {start};"));
                    self.line(format!("{copy}.{pointer} = {{{host}, {row}, {row}, {rows}}};"));
                    self.line(format!("{copy}.extent = {{{}, {rows}, {}}};", width?, slices?));
                    self.line(format!("{copy}.kind = {kind};"));
                    vec![("Memcpy3D", format!("&{copy}"))]
                }
            }
        };
        self.on_device(&mirror.device, |writer| {
            if is_aside {
                writer.aside(|stream| {
                    copies.iter().map(|(name, args)| format!("{rt}{name}Async({args}, {stream})")).collect()
                });
                return Ok(());
            }
            copies.iter().for_each(|(name, args)| writer.must(format!("{rt}{name}({args})")));
            // CUDA may return while the bytes are still on their way to the device.
            if !to_host && writer.body.headers.cuda().is_some() {
                writer.must("cudaDeviceSynchronize()");
            }
            Ok(())
        })
    }

    pub(super) fn verify(&mut self, pointer: &Value) -> Emitted<()> {
        let holders = self.flow.holders(pointer);
        for id in holders.iter().filter(|id| self.outline.compared.contains(id)) {
            let Some(mirror) = self.state.mirrors.get(id).cloned() else { continue };
            if holders.len() == 1 {
                return self.compare(&mirror, true);
            }
            let condition = self.holds(&mirror, pointer)?;
            self.body.open_block(format!("if ({condition}) {{"), "}");
            self.compare(&mirror, true)?;
            self.body.close();
        }
        Ok(())
    }

    pub(super) fn compare(&mut self, mirror: &Mirror, is_aside: bool) -> Emitted<()> {
        let Mirror { buffer, wanted, mask, .. } = mirror;
        let offset = match mirror.margin.number() {
            Some(0) => "at".to_owned(),
            _ => format!("at - {}", self.body.fit(&mirror.margin, SIZE)?),
        };
        // Work that is late would catch up with a loop over a large buffer, but hardly with a copy.
        let (found, start) = if mirror.is_on_host() && mirror.is_small && offset == "at" {
            (format!("(unsigned char){buffer}[at]"), buffer.clone())
        } else {
            let copy = self.fresh(&format!("{buffer}_found"));
            self.line(format!("{VECTOR} {copy}({wanted}.size());"));
            self.transfer(mirror, &copy, true, is_aside)?;
            (format!("{copy}[at]"), copy + ".data()")
        };
        let unless = mask.as_ref().map_or(String::new(), |mask| match self.outline.has_floats {
            true => format!(" && !may_differ({mask}.data(), {wanted}.data(), {start}, at, {mask}.size())"),
            false => format!(" && !{mask}[at]"),
        });
        self.body.open_block(format!("for (size_t at = 0; at < {wanted}.size(); at++) {{"), "}");
        self.fail_if(
            &format!("{found} != {wanted}[at]{unless}"),
            &format!("byte %zd of {buffer} is 0x%02x, expected 0x%02x"),
            &[offset, found, format!("{wanted}[at]")],
        );
        self.body.close();
        Ok(())
    }

    /// The condition that a pointer lies in a buffer.
    fn holds(&mut self, mirror: &Mirror, pointer: &Value) -> Emitted<String> {
        let Mirror { buffer, wanted, .. } = mirror;
        Ok(match mirror.memory {
            Memory::Array { .. } => format!("{} == {buffer}", self.body.fit(pointer, ARRAY_HANDLE)?),
            Memory::Host | Memory::Device { .. } => {
                format!("(size_t)({} - {buffer}) < {wanted}.size()", self.body.fit(pointer, BYTES)?)
            }
        })
    }

    /// Where a row of a box starts in the vector of bytes, or in the mask.
    fn place(&mut self, region: &Region, extent: &Extent, in_mask: bool) -> Emitted<String> {
        let holders = self.flow.holders(&region.base);
        let mirrors = Vec::from_iter(holders.iter().filter_map(|id| self.state.mirrors.get(id).cloned()));
        let mut start = String::new();
        for (index, mirror) in mirrors.iter().enumerate() {
            let vector = mirror.mask.as_ref().filter(|_| in_mask).unwrap_or(&mirror.wanted);
            let offset = match (region.base.origin(), &mirror.memory) {
                (Some((_, offset)), _) => offset.to_string(),
                (None, Memory::Array { .. }) => "0".to_owned(),
                (None, Memory::Host | Memory::Device { .. }) => {
                    format!("({} - {})", self.body.fit(&region.base, BYTES)?, mirror.buffer)
                }
            };
            let own = sum([format!("{vector}.data()"), self.body.fit(&mirror.margin, SIZE)?, offset]);
            start += &match index + 1 < mirrors.len() {
                true => format!("{} ? {own} : ", self.holds(mirror, &region.base)?),
                false => own,
            };
        }
        let mut terms = match mirrors.len() {
            0 => return Err(Obstacle::Mistake("this effect is outside every tracked buffer".to_owned())),
            1 => vec![start],
            _ => vec![format!("({start})")],
        };
        terms.push(self.body.fit(&region.offset, SIZE)?);
        for (counter, count, step) in [("slice", &extent.depth, &region.slice), ("row", &extent.height, &region.pitch)]
        {
            if count.number() != Some(1) {
                terms.push(format!("{counter} * {}", self.body.fit(step, SIZE)?));
            }
        }
        Ok(sum(terms))
    }

    /// Does to the vectors what the runtime should do to the buffers.
    pub(super) fn follow_effect(&mut self, effect: &Effect) -> Emitted<()> {
        let (dst, src, extent) = effect.parts();
        let width = self.body.fit(&extent.width, SIZE)?;
        let mut statements = Vec::new();
        for in_mask in [false, true].into_iter().filter(|&in_mask| !in_mask || self.outline.has_masks) {
            let to = self.place(dst, extent, in_mask)?;
            let from = src.map(|src| self.place(src, extent, in_mask)).transpose()?.unwrap_or_default();
            statements.push(match effect {
                Effect::Map { map, .. } if !in_mask => {
                    let table = self.body.table(map);
                    format!("for (size_t at = 0; at < {width}; at++) ({to})[at] = {table}[({from})[at]];")
                }
                Effect::Copy { .. } | Effect::Map { .. } => format!("std::memmove({to}, {from}, {width});"),
                Effect::Swap { .. } => format!("std::swap_ranges({to}, {to} + {width}, {from});"),
                Effect::Fill(fill) if !in_mask => self.store(&to, fill)?,
                Effect::Store(store) if !in_mask => {
                    format!("std::memcpy({to}, {}, {width});", self.body.stored_values(store)?)
                }
                Effect::Store(store) => match store.mask() {
                    Some(mask) => {
                        let (size, mask) = (mask.len(), bytes_literal(&mask));
                        format!("for (size_t at = 0; at < {width}; at++) ({to})[at] = {mask}[at % {size}];")
                    }
                    None => format!("std::memset({to}, 0, {width});"),
                },
                Effect::Fill(_) => format!("std::memset({to}, 0, {width});"),
                Effect::Unspecified { .. } if in_mask => format!("std::memset({to}, 1, {width});"),
                Effect::Unspecified { .. } => continue,
            });
        }
        let counts = [("slice", &extent.depth), ("row", &extent.height)];
        let counts = Vec::from_iter(counts.into_iter().filter(|(_, count)| count.number() != Some(1)));
        for statement in statements {
            for (depth, (counter, count)) in counts.iter().enumerate() {
                let count = self.body.fit(count, SIZE)?;
                self.line(format!(
                    "{}for (size_t {counter} = 0; {counter} < {count}; {counter}++)",
                    "  ".repeat(depth)
                ));
            }
            self.line("  ".repeat(counts.len()) + &statement);
        }
        Ok(())
    }

    /// The statement that fills one row, with the value's low bytes, little end first.
    fn store(&mut self, to: &str, Fill { extent, value, element_bytes, .. }: &Fill) -> Emitted<String> {
        let width = self.body.fit(&extent.width, SIZE)?;
        let value = match value.number() {
            Some(number) if *element_bytes <= 8 => {
                format!("{:#x}", number as u64 & u64::MAX >> (64 - 8 * element_bytes))
            }
            _ => self.body.fit(value, WIDE)?,
        };
        Ok(match (element_bytes, extent.width.apply(Operator::Divide, &Value::Int(*element_bytes as i128))) {
            (1, _) => format!("std::memset({to}, {value}, {width});"),
            (2 | 4 | 8, Ok(count)) => {
                let (to, count) =
                    (if to.contains(' ') { format!("({to})") } else { to.to_owned() }, self.body.fit(&count, SIZE)?);
                format!("std::fill_n((uint{}_t *){to}, {count}, {value});", 8 * element_bytes)
            }
            _ => format!(
                "for (size_t at = 0; at < {width}; at++) ((char *)({to}))[at] = (__int128){value} >> at % {element_bytes} * 8;"
            ),
        })
    }

    pub(super) fn write_on_host(&mut self, fill: &Fill) -> Emitted<()> {
        let to = self.body.typed(&fill.dst.base, ADDRESS)?.text;
        let statement = self.store(&to, fill)?;
        self.line(statement);
        let effect = fill.effect();
        if self.flow.writes(&effect, &self.outline.mirrored) { self.follow_effect(&effect) } else { Ok(()) }
    }
}
