extends: base/count.yaml
format: 1
params:
  size: [0x10, 4KiB, -1]
  layout:
    tight: {offset: 0}
    loose: {offset: 3}
where: size != -1 or layout.offset == 0
#=> valid/size=16,layout=tight is passed
#=> valid/size=16,layout=loose is passed
#=> valid/size=4KiB,layout=tight is passed
#=> valid/size=4KiB,layout=loose is passed
#=> valid/size=-1,layout=tight is passed

cases:
  first-values:
    #=> first-values is passed
    after:
      - check: size == 16 and layout.offset == 0
  replaces:
    #=> replaces/size=7 is passed
    #=> replaces/size=8 is failed by check
    params: {size: [7, 8]}
    after:
      - check: size == 7 and layout.offset == 0
  adds-in-written-order:
    #=> adds-in-written-order/extra=true,layout=loose,size=1 is passed
    #=> adds-in-written-order/extra=1.5,layout=loose,size=1 is passed
    params: {extra: [true, 1.5], layout: [loose], size: [1]}
    after:
      - check: layout.offset == 3
  takes-all:
    #=> takes-all/size=16 is passed
    #=> takes-all/size=4KiB is passed
    #=> takes-all/size=-1 is passed
    params: {size: all}
  the-specs-where-applies:
    #=> the-specs-where-applies/size=-1,layout=tight is passed
    params: {size: [-1], layout: all}
  where-is-added:
    #=> where-is-added/size=16,layout=loose is passed
    #=> where-is-added/size=4KiB,layout=loose is passed
    params: {size: all, layout: all}
    where: layout.offset > 0
  labels-of-its-own:
    #=> labels-of-its-own/size=small is passed
    #=> labels-of-its-own/size=2 is failed by check
    params:
      size: {small: 1, 2: 20}
    after:
      - check: size < 10
  a-label-is-the-values-text:
    #=> a-label-is-the-values-text/value=INT_MAX is passed
    #=> a-label-is-the-values-text/value=hipMemcpyDefault is passed
    #=> a-label-is-the-values-text/value=null is passed
    #=> a-label-is-the-values-text/value=pinned is passed
    #=> a-label-is-the-values-text/value=4KiB - 1 is passed
    params:
      value: [INT_MAX, hipMemcpyDefault, null, pinned, 4KiB - 1]
  a-value-may-be-a-list:
    #=> a-value-may-be-a-list/starts=rising is passed
    params:
      starts: {rising: [1, 2]}
    after:
      - check: starts[1] == 2
