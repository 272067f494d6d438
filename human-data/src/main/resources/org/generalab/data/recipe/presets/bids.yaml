# BIDS behavioural or event files.
format: 1
files: ['*_beh.tsv', '*_events.tsv']
participant: {from: '@file', match: 'sub-([A-Za-z0-9]+)'}
rt: {from: response_time, unit: s}
