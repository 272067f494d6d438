format: 1
keep: {test_part: [learning, test]}
participant: participant
phase: {from: test_part, map: {learning: train, test: test}}
trial: trial_index
features: [dimension1, dimension2, dimension3, dimension4, dimension5]
response: response
feedback: correct_response
rt: rt
# Labels were counterbalanced, and the key at test is reversed, so each person's come from their learning rows.
labels:
  decode:
    A: {own: correct_response, where: {test_part: learning, abstract_category: 0}}
    B: {own: correct_response, where: {test_part: learning, abstract_category: 1}}
