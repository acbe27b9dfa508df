//! The variables that choose the devices which a process sees.

use super::Vendor;

/// AMD's driver layer reads it, and HIP sees only what it leaves.
pub const ROCR: &str = "ROCR_VISIBLE_DEVICES";
pub const HIP: &str = "HIP_VISIBLE_DEVICES";
/// AMD's runtime reads it too, if [`HIP`] is empty.
pub const CUDA: &str = "CUDA_VISIBLE_DEVICES";
pub const LISTS: [&str; 3] = [ROCR, HIP, CUDA];
/// Decides which of NVIDIA's devices has which number.
pub const ORDER: &str = "CUDA_DEVICE_ORDER";
/// How an item of a list starts that names a device by its UUID.
pub const UUID: &str = "GPU-";

/// The list that chooses among all the devices of a machine.
pub fn outermost(vendor: Vendor) -> &'static str {
    match vendor {
        Vendor::Amd => ROCR,
        Vendor::Nvidia => CUDA,
    }
}

/// The list with which HIP itself chooses on AMD, given a way to read variables.
pub fn inner_list(variable: impl Fn(&str) -> Option<String>) -> Option<String> {
    [HIP, CUDA].into_iter().filter_map(variable).find(|list| !list.is_empty())
}

/// What the [`outermost`] list has to say to choose a device that a process with these variables has.
pub fn name_of(device: u32, vendor: Vendor, variable: impl Fn(&str) -> Option<String>) -> String {
    // HIP passes over an item that it has had before.
    let item = |list: &str, index: usize| {
        indexmap::IndexSet::<_>::from_iter(list.split(',').map(str::trim)).get_index(index).map(|&it| it.to_owned())
    };
    let inner = inner_list(&variable).filter(|_| vendor == Vendor::Amd).and_then(|list| item(&list, device as usize));
    let name = inner.unwrap_or(device.to_string());
    let outer = name.parse().ok().and_then(|index| item(&variable(outermost(vendor))?, index));
    outer.unwrap_or(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_followed_through_each_list() {
        let cases: [(_, &[(&str, &str)], _); 6] = [
            (Vendor::Amd, &[], ["0", "1"]),
            (Vendor::Amd, &[(ROCR, "5, 3,7"), (HIP, "2,2,0"), (CUDA, "1")], ["7", "5"]),
            (Vendor::Amd, &[(HIP, ""), (CUDA, "GPU-ab,2")], ["GPU-ab", "2"]),
            (Vendor::Amd, &[(ROCR, "GPU-ab,GPU-cd")], ["GPU-ab", "GPU-cd"]),
            (Vendor::Nvidia, &[(CUDA, "MIG-ab,6"), (HIP, "1,0")], ["MIG-ab", "6"]),
            (Vendor::Nvidia, &[(ROCR, "3,4")], ["0", "1"]),
        ];
        for (vendor, set, names) in cases {
            let variable = |name: &str| set.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
            assert_eq!([0, 1].map(|device| name_of(device, vendor, variable)), names, "{set:?}");
        }
    }
}
