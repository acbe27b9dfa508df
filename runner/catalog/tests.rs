use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::load::load;
use super::*;

fn record(name: &str) -> &'static Record {
    records().find(|record| record.name == name).unwrap()
}

#[test]
fn a_function_has_its_c_names_and_spellings() {
    let copy = function("hipMemcpyDtoH").unwrap();
    assert_eq!(copy.signature(), "hipError_t hipMemcpyDtoH(void *dst, hipDeviceptr_t src, size_t sizeBytes)");
    assert_eq!((copy.param("src"), copy.param("source")), (Some(1), None));
    assert_eq!(Some(copy.params[1].ty), type_named("void *"));
    assert_eq!(copy.family, "memory");
    assert_eq!(function("hipLaunchHostFunc").unwrap().params[1].name, "fn");
    assert_eq!(function("hipGetErrorName").unwrap().signature(), "const char *hipGetErrorName(hipError_t hip_error)");
    assert!(function("hiprtcCompileProgram").is_none() && function("malloc").is_none());
}

#[test]
fn a_macro_gives_the_name_and_its_target_the_symbol() {
    let properties = function("hipGetDeviceProperties").unwrap();
    assert_eq!(properties.symbol, "hipGetDevicePropertiesR0600");
    assert_eq!(properties.params[0].ty.to_string(), "hipDeviceProp_t *");
    assert_eq!(type_named("hipDeviceProp_tR0600"), type_named("hipDeviceProp_t"));
}

#[test]
fn a_function_dates_from_its_present_parameters() {
    let since = |name| function(name).unwrap().since.to_string();
    assert_eq!(since("hipMalloc"), "6.0");
    assert_eq!(since("hipGraphAddNode"), "6.2");
    assert_eq!(since("hipMemcpyBatchAsync"), "7.1");
    // Before 7.0 it took a struct with another layout.
    assert_eq!(since("hipDrvGraphAddMemsetNode"), "7.0");
    // Declared in 6.3, but not exported.
    assert_eq!(since("hipGraphExecGetFlags"), "6.4");
    // In 7.0 it only gained a `const`.
    assert_eq!(since("hipMemcpyHtoD"), "6.0");
}

#[test]
fn a_constant_keeps_each_value_that_it_has_had() {
    let last = constant("hipLaunchAttributeMax").unwrap();
    let values =
        [(7, 0), (7, 1), (7, 2), (7, 14), (8, 0)].map(|(major, minor)| last.value_in(Version::new(major, minor)));
    assert_eq!(values, [9, 11, 11, 1025, 1025]);
    let legacy = constant("hipStreamLegacy").unwrap();
    assert_eq!((legacy.value, legacy.ty, legacy.since), (1, Type::Handle("hipStream_t"), Version::new(6, 2)));
    assert_eq!(constant("hipCpuDeviceId").unwrap().value, -1);
}

#[test]
fn an_enum_lists_its_members_and_no_macro() {
    let members = |name| &enums().find(|found| found.name == name).unwrap().members;
    assert_eq!(members("hipMemcpyKind")[..2], ["hipMemcpyHostToHost", "hipMemcpyHostToDevice"]);
    assert!(!members("hipLaunchAttributeID").contains(&"hipKernelNodeAttributePriority"));
    assert!(enums().all(|found| !found.members.is_empty()));
}

#[test]
fn anonymous_members_and_bit_fields_are_fields() {
    let prop = record("hipMemAllocationProp");
    let offsets = ["type", "requestedHandleType", "requestedHandleTypes"].map(|name| prop.field(name).unwrap().offset);
    assert_eq!(offsets, [0, 4, 4]);
    assert_eq!(record("hipDeviceArch_t").field("hasDoubles").unwrap().bits, Some((7, 1)));
    assert_eq!(record("hipResourceDesc").field("res").unwrap().ty.to_string(), "hipResourceDesc.res");
}

#[test]
fn a_struct_keeps_its_past() {
    let value = record("hipLaunchAttributeValue");
    assert_eq!([Version::new(6, 4), newest()].map(|version| value.size_in(version)), [32, 64]);
    let since = |name| record("hipMemPoolProps").field(name).unwrap().since.to_string();
    assert_eq!([since("location"), since("maxSize")], ["6.0", "6.2"]);
}

#[test]
fn every_field_is_aligned_and_inside_its_struct() {
    for record in records() {
        assert_eq!(record.size % record.align, 0, "{}", record.name);
        for field in &record.fields {
            let is_sound = field.offset % field.ty.align() == 0 && field.offset + field.ty.size() <= record.size;
            assert!(is_sound && field.ty.size() > 0, "{}.{}", record.name, field.name);
        }
    }
}

#[test]
fn types_are_found_as_c_spells_them() {
    let spelled = |text| type_named(text).map(|ty| (ty.to_string(), ty.size()));
    assert_eq!(spelled("unsigned"), Some(("unsigned int".into(), 4)));
    assert_eq!(spelled("hipDevice_t"), Some(("int".into(), 4)));
    assert_eq!(spelled("hipArray_const_t"), Some(("hipArray_t".into(), 8)));
    assert_eq!(spelled(" const char* * "), Some(("const char **".into(), 8)));
    assert_eq!(spelled("hipDeviceptr_t const*"), Some(("void *const *".into(), 8)));
    for text in ["", "*", "const", "const *", "hipNothing *", "int[4]", "int x", &format!("int{}", "*".repeat(100_000))]
    {
        assert_eq!(type_named(text), None);
    }
}

#[test]
fn an_integer_knows_its_range() {
    let range = |name| match type_named(name) {
        Some(Type::Int(integer)) => integer.range(),
        other => panic!("{other:?}"),
    };
    assert_eq!(range("int"), i32::MIN.into()..=i32::MAX.into());
    assert_eq!(range("unsigned char"), 0..=255);
    assert_eq!(range("size_t"), 0..=u64::MAX.into());
}

#[test]
fn a_code_is_written_with_its_first_name() {
    let written = |name| Code::named(name).unwrap().to_string();
    assert_eq!(written("hipErrorInvalidResourceHandle"), "hipErrorInvalidHandle");
    assert_eq!(written("hipErrorMemoryAllocation"), "hipErrorOutOfMemory");
    assert_eq!(Code::named("hipSuccess"), Some(Code::SUCCESS));
    assert_eq!(Code::named("hipMemcpyDefault"), None);
    assert_eq!(Code(123_456).to_string(), "123456");
    let sticky: Vec<_> = (0..2000).filter(|&number| Code(number).is_sticky()).collect();
    assert_eq!(sticky, [214, 700, 702, 710, 714, 715, 716, 717, 718, 719]);
}

#[test]
fn lifetimes_name_their_arguments() {
    let args = |name| &function(name).unwrap().creates[0].release_args[..];
    assert_eq!(args("hipMalloc3D"), [Source::Output(0, Some("ptr"))]);
    assert_eq!(args("hipMemAddressReserve"), [Source::Output(0, None), Source::Input(1)]);
    assert_eq!(args("hipStreamBeginCapture"), [Source::Input(0), Source::Discarded]);
    let reaches = ["hipSetDevice", "hipSetDeviceFlags", "hipDeviceReset"].map(|name| function(name).unwrap().reach);
    assert_eq!(reaches, [Reach::Case, Reach::Process, Reach::DeviceReset]);
}

#[test]
fn every_creation_calls_a_function_that_releases_it() {
    for maker in functions() {
        for creation in &maker.creates {
            let release = function(creation.release).expect(creation.release);
            let undoes = |found: &Release| found.family == creation.family && found.param == 0;
            assert!(release.releases.iter().any(undoes), "{} does not undo {}", release.name, maker.name);
            assert!(release.since <= maker.since, "{} is newer than {}", release.name, maker.name);
            assert_eq!(creation.release_args.len(), release.params.len(), "{}", maker.name);
            for (source, param) in creation.release_args.iter().zip(&release.params) {
                assert!(fits(maker, *source, param.ty), "{} gives {source:?} for {}", maker.name, param.name);
            }
        }
    }
}

fn fits(maker: &Function, source: Source, wanted: Type) -> bool {
    match source {
        Source::Input(index) => maker.params[index].ty == wanted,
        Source::Output(index, field) => match (maker.params[index].ty, field) {
            (Type::Pointer { to, is_const: false }, None) => *to == wanted,
            (Type::Pointer { to: Type::Record(record), is_const: false }, Some(name)) => {
                record.field(name).is_some_and(|field| field.ty == wanted)
            }
            _ => false,
        },
        Source::Literal(value) => matches!(wanted, Type::Int(_)) || (value == 0 && matches!(wanted, Type::Handle(_))),
        Source::Discarded => matches!(wanted, Type::Pointer { is_const: false, .. }),
    }
}

#[test]
fn every_released_family_is_one_that_is_created() {
    for release in functions().flat_map(|found| &found.releases) {
        let mut creations = functions().flat_map(|found| &found.creates);
        assert!(creations.any(|creation| creation.family == release.family), "{}", release.family);
    }
}

#[test]
fn a_slip_in_the_lifetimes_is_refused_by_name() {
    let unlisted = "must stand in exactly one of `creates`, `borrows` and `reads`";
    let slips = [
        (r#""creates": {"event": "hipEventDestroy(*event)"}"#, "", format!("`event` {unlisted}")),
        (r#""borrows": ["pbase"]"#, "", format!("hipMemGetAddressRange: `pbase` {unlisted}")),
        (r#"(*pitchedDevPtr.ptr)"}"#, r#"(0)"}"#, format!("hipMalloc3D: `pitchedDevPtr` {unlisted}")),
        (r#"["pbase"]"#, r#"["pbase", "psize"]"#, "`psize` cannot hand out a handle or a pointer".into()),
        ("hipFree(*dptr)", "hipFree(*ptr)", "hipMemAllocPitch: it has no parameter `ptr`".into()),
        ("hipFree(*dptr)", "hipFree", "`hipFree` is not a call".into()),
        (r#""hipMemcpy": {},"#, "", "no entry for hipMemcpy".into()),
        (r#""hipMemcpy": {},"#, r#""hipMemcpy": {}, "hipInit": {},"#, "hipInit: it has two entries".into()),
        (r#""hipMemcpy": {},"#, r#""hipMemcopy": {},"#, "hipMemcopy: HIP has no such function".into()),
        (r#""reach": "process""#, r#""scope": "process""#, "unknown field `scope`".into()),
    ];
    for (right, wrong, complaint) in slips {
        let error = load(data::HIP, data::LIFETIMES.replace(right, wrong).leak()).err().expect(right);
        assert!(error.contains(&complaint), "{error}");
    }
}

fn any_type() -> impl Strategy<Value = Type> {
    let params = functions().flat_map(|found| &found.params).map(|param| param.ty);
    let named = params.chain(records().map(Type::Record)).chain(enums().map(Type::Enum));
    let layers = prop::collection::vec(any::<bool>(), 0..4);
    (prop::sample::select(named.collect::<Vec<_>>()), layers).prop_map(|(inner, layers)| {
        layers.into_iter().fold(inner, |to, is_const| Type::Pointer { to: load::keep(to), is_const })
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_type_is_found_by_its_own_spelling(ty in any_type()) {
        prop_assert_eq!(type_named(&ty.to_string()), Some(ty));
    }

    #[test]
    fn types_are_equal_when_spelled_alike(a in any_type(), b in any_type()) {
        prop_assert_eq!(a == b, a.to_string() == b.to_string());
    }

    #[test]
    fn any_text_is_a_type_or_none(words in prop::collection::vec(r"const|int|void|hipPos|[*\[\] é4]", 0..6)) {
        if let Some(ty) = type_named(&words.concat()) {
            prop_assert_eq!(type_named(&ty.to_string()), Some(ty));
        }
    }

    #[test]
    fn a_named_code_is_found_by_its_name(number in 0..1100_u32) {
        let code = Code(number);
        prop_assert_eq!(code.name().map_or(Some(code), Code::named), Some(code));
    }
}
