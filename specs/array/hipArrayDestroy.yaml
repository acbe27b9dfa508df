extends: hipFreeArray.yaml
api: hipArrayDestroy

negative:
  null-array:
    expect: {nvidia: hipErrorInvalidHandle}
