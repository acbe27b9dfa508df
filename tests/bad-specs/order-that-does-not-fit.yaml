name: order-that-does-not-fit
declare: hipError_t hipExtNote(hipStream_t stream);
meanings:
  hipExtNote: {order: records}  #~ error: needs a parameter that takes or gives a `hipEvent_t`
steps:
  - hipExtNote(null)
