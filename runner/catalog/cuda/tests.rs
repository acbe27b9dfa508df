use super::*;
use crate::catalog::{self, Code, Type, Version};

fn releases() -> impl Iterator<Item = Cuda> {
    [(12, 0), (12, 9), (13, 0), (13, 2)].into_iter().map(|(major, minor)| Cuda::new(Version::new(major, minor)))
}

#[test]
fn every_function_and_constant_is_listed() {
    let cuda = Cuda::new(Version::new(13, 0));
    let functions = catalog::functions().filter(|found| cuda.function(found) == Err(Missing::Unlisted));
    let constants = catalog::constants()
        .filter(|found| Code::named(found.name).is_none() && cuda.constant(found) == Err(Missing::Unlisted));
    let unlisted: Vec<_> = functions.map(|found| found.name).chain(constants.map(|found| found.name)).collect();
    assert_eq!(unlisted, [""; 0]);
}

/// The backend converts enums, and what a pointer leads to. Anything else would reach CUDA in HIP's layout.
#[test]
fn nothing_differs_where_it_is_not_converted() {
    for cuda in releases() {
        for function in catalog::functions().filter(|function| cuda.function(function).is_ok()) {
            assert!(!cuda.differs(&function.returns), "{}", function.name);
            for param in function.params.iter().filter(|param| cuda.differs(&param.ty)) {
                let converted =
                    matches!(param.ty, Type::Enum(_) | Type::Pointer { to: Type::Enum(_) | Type::Record(_), .. });
                assert!(converted, "{}.{}", function.name, param.name);
            }
        }
        for (record, layout) in catalog::records().filter_map(|record| Some((record, cuda.layout(record)?))) {
            for field in layout.fields.iter().filter(|field| cuda.differs(&field.hip.ty)) {
                let converted =
                    matches!(field.hip.ty, Type::Enum(_) | Type::Record(_) | Type::Pointer { to: Type::Record(_), .. });
                assert!(converted, "{}.{}", record.name, field.name);
            }
        }
    }
}

#[test]
fn numbers_come_back_as_they_went() {
    for cuda in releases() {
        let enums = catalog::enums().filter_map(|of| cuda.numbering(of));
        for numbering in enums.chain([CudaLibrary::Runtime, CudaLibrary::Driver].map(|api| cuda.codes(api))) {
            for member in &numbering.members {
                let hip = member.hip as i32;
                assert_eq!(numbering.to_hip(numbering.to_cuda(hip)), Some(hip), "{member:?}");
            }
        }
    }
}

#[test]
fn codes_follow_the_library_that_returned_them() {
    let cuda = Cuda::new(Version::new(13, 0));
    let name = |api, code| cuda.code(api, Code(code)).to_string();
    assert_eq!(name(CudaLibrary::Runtime, 20), "hipErrorInvalidChannelDescriptor");
    assert_eq!(name(CudaLibrary::Runtime, 911), "cudaErrorExternalDevice");
    assert_eq!(name(CudaLibrary::Runtime, 202), "hipErrorUnknown");
    assert_eq!(name(CudaLibrary::Driver, 202), "hipErrorContextAlreadyCurrent");
    assert_eq!(name(CudaLibrary::Driver, 800), "hipErrorUnknown");
    let rtc = |api, number| {
        cuda.code(api, Code::of_result(catalog::type_named("hiprtcResult").unwrap(), number).unwrap()).to_string()
    };
    assert_eq!(rtc(CudaLibrary::Compiler, 0), "hipSuccess");
    assert_eq!(rtc(CudaLibrary::Compiler, 6), "HIPRTC_ERROR_COMPILATION");
    assert_eq!(rtc(CudaLibrary::Compiler, 12), "HIPRTC_ERROR_INTERNAL_ERROR");
    assert_eq!(rtc(CudaLibrary::Driver, 400), "HIPRTC_ERROR_INVALID_INPUT");
    assert_eq!(rtc(CudaLibrary::Driver, 218), "HIPRTC_ERROR_LINKING");
}

#[test]
fn a_constant_stands_for_what_the_nvidia_header_makes_it() {
    let cuda = Cuda::new(Version::new(13, 0));
    let hip = |name| cuda.constant(catalog::constant(name).unwrap()).map(|value| value.hip);
    assert_eq!(hip("hipMemcpyDeviceToDeviceNoCU"), Ok(3));
    assert_eq!(hip("hipHostMallocCoherent"), Ok(0));
    assert_eq!(hip("HIP_LAUNCH_PARAM_END"), Ok(0));
    assert_eq!(hip("hipMemoryTypeManaged"), Ok(3));
    assert_eq!(hip("hipMemoryTypeArray"), Ok(10));
    assert_eq!(hip("hipDeviceAttributeWarpSize"), Ok(87));
    assert_eq!(hip("hipMemcpyFlagExtPreferCE"), Err(Missing::Vendor));
    assert_eq!(hip("hipCooperativeLaunchMultiDeviceNoPreSync"), Err(Missing::Release));
}

#[test]
fn a_counterpart_follows_the_release() {
    let batch = catalog::function("hipMemcpyBatchAsync").unwrap();
    let arguments: Vec<_> =
        releases().map(|cuda| cuda.function(batch).map(|found| found.calls[0].args.len())).collect();
    assert_eq!(arguments, [Err(Missing::Release), Ok(9), Ok(8), Ok(8)]);
}

#[test]
fn a_slip_in_a_call_is_named() {
    let free = catalog::function("hipFree").unwrap();
    let error = |text| calls::calls(free, text).unwrap_err().to_string();
    assert_eq!(error("cudaFree(pointer)"), "there is no parameter `pointer`");
    assert_eq!(error("cudaFree(ptr"), "`cudaFree(ptr` does not end with `)`");
    assert_eq!(error("cudaFree(location(ptr, ptr))"), "`location(ptr, ptr)` is not an argument");
}
