# Qualtrics. The second and third rows are headers too, and there is one wide row for each response.
format: 1
drop:
  header: {StartDate: {not: {match: '^\d'}}}
  preview: [{Status: [Survey Preview, 1]}, {DistributionChannel: preview}]
