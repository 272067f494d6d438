format: 1
preset: qualtrics
# Columns such as 3_train2 and 3_train2_time_First Click become one row for loop 3 of training block 2.
unpivot: '(?<loop>\d+)_(?<stage>train|test)(?<block>\d+)(_time_(?<field>First Click))?'
participant: pid
phase: stage
stimulus: {table: loop_and_merge.csv, by: {phase: stage, loop: loop}, get: image, match: '[01]{4}'}
response: {from: value, map: {Category A: A, Category B: B}}
feedback: {table: loop_and_merge.csv, by: {phase: stage, loop: loop}, get: category}
rt: {from: First Click, unit: s}
order: [{from: stage, map: {train: 1, test: 2}}, block]
trial: {from: loop, position-in: {text: 'order_{stage}{block}', as: column}}
