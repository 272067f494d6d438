format: 1
preset: gorilla
keep: {Response Type: [response, timedOut]}
phase: Display
features: ['Spreadsheet: d1', 'Spreadsheet: d2', 'Spreadsheet: d3', 'Spreadsheet: d4']
feedback: 'Spreadsheet: answer'
labels: {map: {f: A, j: B}}
