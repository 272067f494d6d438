format: 1
preset: bids
let:
  physical: {from: stim_file, match: '^[01]{8}'}
participant: {from: '@file', match: 'sub-\d+'}
phase: {from: '@file', match: 'task-([a-z]+)', map: {train: study, imtest: test, fintest: test}}
# Codes were counterbalanced, so a bit is 1 where it agrees with the person's own first prototype.
stimulus: {from: physical, agree-with: {own: physical, where: {prot1distance: 0}}}
response: response
feedback: trial_type
repeats: join
order:
  from: '@file'
  match: 'task-(\w+-\d)'
  map: {train_run-1: 1, train_run-2: 2, imtest_run-1: 3, train_run-3: 4, train_run-4: 5, imtest_run-2: 6,
        train_run-5: 7, train_run-6: 8, imtest_run-3: 9, train_run-7: 10, train_run-8: 11, imtest_run-4: 12,
        fintest_run-1: 13, fintest_run-2: 14, fintest_run-3: 15, fintest_run-4: 16}
