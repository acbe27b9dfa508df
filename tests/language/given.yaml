api: hipGetDevice  #=> passed
summary: The order of making shows in the order of a graph's nodes, which the simulator keeps.
given:
  last: hipGraphAddEmptyNode(_, graph, [second], 1)
  graph: hipGraphCreate(_, 0)
  first: hipGraphAddEmptyNode(_, graph, null, 0)
  second: hipGraphAddEmptyNode(_, graph, null, 0)
  fourth: hipGraphAddEmptyNode(_, graph, null, 0)
  size: 8
  double: 2 * size
args: {deviceId: _}
setup:
  - let:
      made: hipGraphGetNodes(graph, out(each(i, 4, null)), out(4)).nodes
then:
  - check: made == [first, second, last, fourth]

cases:
  a-replaced-one-waits-for-new-dependencies:  #=> passed
    given:
      first: hipGraphAddEmptyNode(_, graph, null, 0 * size)
    then:
      - check: made == [second, last, fourth, first]
  a-replaced-one-keeps-its-place:  #=> passed
    given:
      first: hipGraphAddEmptyNode(_, graph, null, 0 + 0)
  others-see-the-replacement:  #=> passed
    given: {size: 5}
    after:
      - check: double == 10
  a-replacement-may-use-a-new-name:  #=> passed
    given: {size: base + 1, base: 20}
    after:
      - check: double == 42
  a-given-is-made-once:  #=> passed
    given:
      b: buffer(device, 8)
      alias: b
      both: [b, alias]
    after:
      - check: both[0] == both[1] and alias.size == 8
  a-counter-of-each-is-no-dependency:  #=> passed
    given:
      i: len(squares)
      squares: each(i, 3, i * i)
    after:
      - check: i == 3
  an-unused-one-is-still-made:  #=> error by code
    given:
      unused: hipStreamCreateWithFlags(_, 999)
