group: driver-texture-resources
summary: The memory of `texture-resources`, described as the driver's functions take it.

given:
  element: {format: HIP_AD_FORMAT_FLOAT, count: 1}
  driver_line:
    resType: HIP_RESOURCE_TYPE_LINEAR
    res:
      linear: {devPtr: line, format: element.format, numChannels: element.count, sizeInBytes: 1KiB}
  driver_rows:
    resType: HIP_RESOURCE_TYPE_PITCH2D
    res:
      pitch2D:
        devPtr: rows
        format: element.format
        numChannels: element.count
        width: 12
        height: 7
        pitchInBytes: rows.pitch
  driver_image:
    resType: HIP_RESOURCE_TYPE_ARRAY
    res:
      array: {hArray: image}
  driver_sampler:
    addressMode: [HIP_TR_ADDRESS_MODE_CLAMP, HIP_TR_ADDRESS_MODE_CLAMP, HIP_TR_ADDRESS_MODE_CLAMP]
    flags: HIP_TRSF_READ_AS_INTEGER
  driver_view: {format: HIP_RES_VIEW_FORMAT_UINT_4X8, width: 16, height: 8}
