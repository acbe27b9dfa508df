group: every-view-format
summary: Each uncompressed format of a texture's view, in the runtime's and the driver's terms, and its channels.
values:
  u8x1:
    {runtime: hipResViewFormatUnsignedChar1, driver: HIP_RES_VIEW_FORMAT_UINT_1X8, bits: 8, count: 1}
  u8x2:
    {runtime: hipResViewFormatUnsignedChar2, driver: HIP_RES_VIEW_FORMAT_UINT_2X8, bits: 8, count: 2}
  u8x4:
    {runtime: hipResViewFormatUnsignedChar4, driver: HIP_RES_VIEW_FORMAT_UINT_4X8, bits: 8, count: 4}
  i8x1:
    {runtime: hipResViewFormatSignedChar1, driver: HIP_RES_VIEW_FORMAT_SINT_1X8, bits: 8, count: 1}
  i8x2:
    {runtime: hipResViewFormatSignedChar2, driver: HIP_RES_VIEW_FORMAT_SINT_2X8, bits: 8, count: 2}
  i8x4:
    {runtime: hipResViewFormatSignedChar4, driver: HIP_RES_VIEW_FORMAT_SINT_4X8, bits: 8, count: 4}
  u16x1:
    {runtime: hipResViewFormatUnsignedShort1, driver: HIP_RES_VIEW_FORMAT_UINT_1X16, bits: 16, count: 1}
  u16x2:
    {runtime: hipResViewFormatUnsignedShort2, driver: HIP_RES_VIEW_FORMAT_UINT_2X16, bits: 16, count: 2}
  u16x4:
    {runtime: hipResViewFormatUnsignedShort4, driver: HIP_RES_VIEW_FORMAT_UINT_4X16, bits: 16, count: 4}
  i16x1:
    {runtime: hipResViewFormatSignedShort1, driver: HIP_RES_VIEW_FORMAT_SINT_1X16, bits: 16, count: 1}
  i16x2:
    {runtime: hipResViewFormatSignedShort2, driver: HIP_RES_VIEW_FORMAT_SINT_2X16, bits: 16, count: 2}
  i16x4:
    {runtime: hipResViewFormatSignedShort4, driver: HIP_RES_VIEW_FORMAT_SINT_4X16, bits: 16, count: 4}
  u32x1:
    {runtime: hipResViewFormatUnsignedInt1, driver: HIP_RES_VIEW_FORMAT_UINT_1X32, bits: 32, count: 1}
  u32x2:
    {runtime: hipResViewFormatUnsignedInt2, driver: HIP_RES_VIEW_FORMAT_UINT_2X32, bits: 32, count: 2}
  u32x4:
    {runtime: hipResViewFormatUnsignedInt4, driver: HIP_RES_VIEW_FORMAT_UINT_4X32, bits: 32, count: 4}
  i32x1:
    {runtime: hipResViewFormatSignedInt1, driver: HIP_RES_VIEW_FORMAT_SINT_1X32, bits: 32, count: 1}
  i32x2:
    {runtime: hipResViewFormatSignedInt2, driver: HIP_RES_VIEW_FORMAT_SINT_2X32, bits: 32, count: 2}
  i32x4:
    {runtime: hipResViewFormatSignedInt4, driver: HIP_RES_VIEW_FORMAT_SINT_4X32, bits: 32, count: 4}
  f16x1:
    {runtime: hipResViewFormatHalf1, driver: HIP_RES_VIEW_FORMAT_FLOAT_1X16, bits: 16, count: 1}
  f16x2:
    {runtime: hipResViewFormatHalf2, driver: HIP_RES_VIEW_FORMAT_FLOAT_2X16, bits: 16, count: 2}
  f16x4:
    {runtime: hipResViewFormatHalf4, driver: HIP_RES_VIEW_FORMAT_FLOAT_4X16, bits: 16, count: 4}
  f32x1:
    {runtime: hipResViewFormatFloat1, driver: HIP_RES_VIEW_FORMAT_FLOAT_1X32, bits: 32, count: 1}
  f32x2:
    {runtime: hipResViewFormatFloat2, driver: HIP_RES_VIEW_FORMAT_FLOAT_2X32, bits: 32, count: 2}
  f32x4:
    {runtime: hipResViewFormatFloat4, driver: HIP_RES_VIEW_FORMAT_FLOAT_4X32, bits: 32, count: 4}
