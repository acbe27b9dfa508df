//! The translation, against functions that stand where CUDA's would. Their offsets and numbers are CUDA 13.0's.

use std::cell::RefCell;
use std::sync::LazyLock;

use super::call::Translation;
use super::convert::Converter;
use crate::catalog::cuda::Cuda;
use crate::catalog::{self, Code, Type, Version};
use crate::runtime::{Arg, Block, Returned, Unavailable, host};

const PATTERN: u8 = 0xC7;

/// What stands in for a CUDA function: it is given the arguments' registers, and answers with a code.
type Behaviour = Box<dyn FnMut([u64; 6]) -> u32>;

thread_local!(static BEHAVIOUR: RefCell<Option<Behaviour>> = const { RefCell::new(None) });

extern "C" fn cuda_function(a: u64, b: u64, c: u64, d: u64, e: u64, f: u64) -> u32 {
    BEHAVIOUR.with_borrow_mut(|behaviour| behaviour.as_mut().unwrap()([a, b, c, d, e, f]))
}

fn try_call(name: &str, args: &[Arg], cuda: impl FnMut([u64; 6]) -> u32 + 'static) -> Result<Returned, Unavailable> {
    static CONVERTER: LazyLock<Converter> = LazyLock::new(|| Converter::new(Cuda::new(Version::new(13, 0))));
    BEHAVIOUR.set(Some(Box::new(cuda)));
    let function = catalog::function(name).unwrap();
    let address = |_: &str| Ok((cuda_function as *const ()).expose_provenance());
    Translation::new(function, CONVERTER.cuda.function(function).unwrap(), &CONVERTER.cuda, None, address)?
        .call(&CONVERTER, None, args)
}

/// The name of the code that the HIP call returns.
fn call(name: &str, args: &[Arg], cuda: impl FnMut([u64; 6]) -> u32 + 'static) -> String {
    let Ok(Returned::Code(code)) = try_call(name, args, cuda) else { panic!("{name} returned no code") };
    code.to_string()
}

/// Asserts that the HIP call reaches CUDA with arguments of which `holds` is true.
#[track_caller]
fn reaches(name: &str, args: &[Arg], holds: impl Fn([u64; 6]) -> bool + 'static) {
    assert_eq!(call(name, args, move |args| if holds(args) { 600 } else { 0 }), "hipErrorNotReady");
}

fn int(address: u64) -> u32 {
    let mut bytes = [0; 4];
    host::read(address, &mut bytes);
    u32::from_le_bytes(bytes)
}

fn long(address: u64) -> u64 {
    u64::from(int(address + 4)) << 32 | u64::from(int(address))
}

fn store(address: u64, value: u32) -> u32 {
    host::write(address, &value.to_le_bytes());
    0
}

fn constant(name: &str) -> u32 {
    catalog::constant(name).unwrap().value as u32
}

fn offset(ty: &str, path: &str) -> u64 {
    let step = |(ty, offset), name| {
        let Type::Record(record) = ty else { panic!("{ty} has no {name}") };
        let field = record.field(name).unwrap();
        (field.ty, offset + field.offset as u64)
    };
    path.split('.').fold((catalog::type_named(ty).unwrap(), 0), step).1
}

/// A struct of HIP's with these 32-bit values, and `rest` in all other bytes.
fn record(ty: &str, rest: u8, fields: &[(&str, u32)]) -> Block {
    let block = Block::new(&vec![rest; catalog::type_named(ty).unwrap().size()]);
    for (path, value) in fields {
        store(block.address() + offset(ty, path), *value);
    }
    block
}

const NULL: Arg = Arg::Address(0);
const HANDLE: Arg = Arg::Address(0x10);

#[test]
fn fields_move_and_are_renumbered() {
    let fields = [("srcMemoryType", constant("hipMemoryTypeArray")), ("dstMemoryType", 77), ("Depth", 5)];
    let copy = record("HIP_MEMCPY3D", 0, &fields);
    reaches("hipDrvMemcpy3D", &[Arg::Block(&copy)], |[p, ..]| [int(p + 32), int(p + 120), int(p + 192)] == [3, 4, 5]);
    assert_eq!(copy.read(), record("HIP_MEMCPY3D", 0, &fields).read());
}

#[test]
fn bad_pointers_and_unnamed_values_reach_cuda() {
    for address in [0, 0xBAD] {
        reaches("hipDrvMemcpy3D", &[Arg::Address(address)], move |[p, ..]| p == address);
    }
    for (hip, cuda) in [(1, 2), (77, 77)] {
        let args = [NULL, Arg::Int(hip), Arg::Int(0), Arg::Int(1)];
        reaches("hipDeviceGetP2PAttribute", &args, move |[_, attribute, ..]| attribute as u32 == cuda);
    }
}

#[test]
fn only_what_cuda_wrote_comes_back() {
    let output = record("hipMemsetParams", PATTERN, &[]);
    let args = [HANDLE, Arg::Block(&output)];
    assert_eq!(call("hipGraphMemsetNodeGetParams", &args, |_| 1), "hipErrorInvalidValue");
    assert_eq!(output.read(), record("hipMemsetParams", PATTERN, &[]).read());
    call("hipGraphMemsetNodeGetParams", &args, |[_, p, ..]| store(p + 20, 4));
    assert_eq!(output.read(), record("hipMemsetParams", PATTERN, &[("elementSize", 4)]).read());

    let past_the_end = try_call("hipGraphMemsetNodeGetParams", &args, |[_, p, ..]| store(p + 40, 0));
    assert!(matches!(past_the_end, Err(Unavailable::Broken(_))));
}

#[test]
fn an_output_is_renumbered() {
    let output = record("HIP_MEMCPY3D", PATTERN, &[]);
    call("hipDrvGraphMemcpyNodeGetParams", &[HANDLE, Arg::Block(&output)], |[_, p, ..]| {
        store(p + 32, 3) + store(p + 120, 4)
    });
    let types =
        [("srcMemoryType", constant("hipMemoryTypeArray")), ("dstMemoryType", constant("hipMemoryTypeUnified"))];
    assert_eq!(output.read(), record("HIP_MEMCPY3D", PATTERN, &types).read());
}

#[test]
fn a_field_or_a_parameter_selects_a_unions_member() {
    let memset = [("type", constant("hipGraphNodeTypeMemset")), ("memset.value", 7), ("memset.width", 9)];
    let node = record("hipGraphNodeParams", 0, &memset);
    // HIP's `width` lies where CUDA has `ctx`.
    reaches("hipGraphNodeSetParams", &[HANDLE, Arg::Block(&node)], |[_, p, ..]| {
        [int(p), int(p + 32), int(p + 40), int(p + 56)] == [2, 7, 9, 0]
    });
    let copy = [("type", constant("hipGraphNodeTypeMemcpy")), ("memcpy.copyParams.srcPos.x", 7)];
    let node = record("hipGraphNodeParams", 0, &copy);
    reaches("hipGraphNodeSetParams", &[HANDLE, Arg::Block(&node)], |[_, p, ..]| int(p + 40) == 7);

    let value = record("hipLaunchAttributeValue", 0, &[("accessPolicyWindow.hitProp", 2)]);
    for (id, at) in [("hipLaunchAttributeAccessPolicyWindow", 20), ("hipLaunchAttributeClusterDimension", 8)] {
        let args = [HANDLE, Arg::Int(constant(id).into()), Arg::Block(&value)];
        reaches("hipStreamSetAttribute", &args, move |[_, _, p, ..]| int(p + at) == 2 && int(p + 28 - at) == 0);
    }
}

#[test]
fn an_array_behind_a_field_is_converted() {
    let window = [("id", constant("hipLaunchAttributeAccessPolicyWindow")), ("val.accessPolicyWindow.num_bytes", 9)];
    let priority = [("id", constant("hipLaunchAttributePriority")), ("val.priority", 3)];
    let attributes =
        Block::new(&[priority, window].map(|fields| record("hipLaunchAttribute", 0, &fields).read()).concat());
    let config = record("hipLaunchConfig_t", 0, &[("numAttrs", 2)]);
    let link = config.address() + offset("hipLaunchConfig_t", "attrs");
    host::write(link, &attributes.address().to_le_bytes());
    let args = [Arg::Block(&config), HANDLE, NULL];
    reaches("hipLaunchKernelExC", &args, |[p, ..]| [int(long(p + 40) + 8), int(long(p + 40) + 72 + 16)] == [3, 9]);
    assert_eq!(long(link), attributes.address());
    host::write(link, &0xBAD_u64.to_le_bytes());
    reaches("hipLaunchKernelExC", &args, |[p, ..]| long(p + 40) == 0xBAD);
}

#[test]
fn arguments_are_added_and_dropped() {
    let args = [HANDLE, Arg::Int(64), Arg::Int(3), Arg::Address(0x20)];
    reaches("hipMemPrefetchAsync", &args, |args| args[..5] == [0x10, 64, 3 << 32 | 1, 0, 0x20]);

    let (node, result) = (Block::new(&[PATTERN; 8]), Block::new(&[PATTERN; 4]));
    call("hipGraphExecUpdate", &[HANDLE, HANDLE, Arg::Block(&node), Arg::Block(&result)], |[_, _, p, ..]| store(p, 2));
    assert_eq!((node.read(), int(result.address())), (vec![PATTERN; 8], 2));
    assert_eq!(call("hipGraphExecUpdate", &[HANDLE, HANDLE, NULL, NULL], |[_, _, p, ..]| store(p, 2)), "hipSuccess");
}

#[test]
fn a_sequence_stops_at_its_first_failure() {
    let args = [HANDLE, HANDLE, Arg::Int(1), Arg::Int(4), NULL];
    for (mut codes, wanted) in [(vec![600, 1], "hipErrorInvalidValue"), (vec![600, 0], "hipErrorNotReady")] {
        assert_eq!(call("hipMemcpyWithStream", &args, move |_| codes.pop().unwrap()), wanted);
    }
}

#[test]
fn the_headers_own_answers_are_kept() {
    assert_eq!(call("hipGetDeviceProperties", &[NULL, Arg::Int(0)], |_| 0), "hipErrorInvalidValue");

    let attribute = |name| [NULL, Arg::Int(constant(name).into()), Arg::Int(0)];
    reaches("hipDeviceGetAttribute", &attribute("hipDeviceAttributeWarpSize"), |[_, which, ..]| which as u32 == 10);
    assert_eq!(
        call("hipDeviceGetAttribute", &attribute("hipDeviceAttributeIsLargeBar"), |_| 0),
        "hipErrorInvalidValue"
    );
    // Only the driver has this code.
    let driver = call("hipDeviceGetAttribute", &attribute("hipDeviceAttributeDmaBufSupported"), |_| 202);
    assert_eq!(Code::named(&driver), Some(Code(202)));

    let output = record("hipPointerAttribute_t", PATTERN, &[]);
    let query = |found| call("hipPointerGetAttributes", &[Arg::Block(&output), HANDLE], move |[p, ..]| store(p, found));
    assert_eq!((&*query(0), int(output.address())), ("hipErrorInvalidValue", 0xC7C7_C7C7));
    assert_eq!((&*query(3), int(output.address())), ("hipSuccess", constant("hipMemoryTypeManaged")));
}

#[test]
fn a_memory_type_behind_a_void_pointer_is_renumbered() {
    let names = ["HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL", "HIP_POINTER_ATTRIBUTE_MEMORY_TYPE"];
    let outputs = names.map(|_| Block::new(&[0; 4]));
    for (name, output) in names.iter().zip(&outputs) {
        call("hipPointerGetAttribute", &[Arg::Block(output), Arg::Int(constant(name).into()), HANDLE], |[p, ..]| {
            store(p, 3)
        });
    }
    assert_eq!(outputs.each_ref().map(|output| int(output.address())), [3, constant("hipMemoryTypeArray")]);

    let attributes = Block::new(names.map(|name| constant(name).to_le_bytes()).as_flattened());
    let data = Block::new(outputs.each_ref().map(|output| output.address().to_le_bytes()).as_flattened());
    let args = [Arg::Int(2), Arg::Block(&attributes), Arg::Block(&data), HANDLE];
    call("hipDrvPointerGetAttributes", &args, |[_, _, p, ..]| store(long(p), 4) + store(long(p + 8), 4));
    assert_eq!(outputs.each_ref().map(|output| int(output.address())), [4, constant("hipMemoryTypeUnified")]);
}
