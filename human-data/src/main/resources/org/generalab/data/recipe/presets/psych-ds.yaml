# Psych-DS. The participant is a keyword of the file's name.
format: 1
files: '*_data.csv'
participant: {from: '@file', match: '(?:subject|participant|sub)-([^_]+)'}
