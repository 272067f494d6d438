/** What an experiment is made of: stimuli, designs, trials, participants and profiles. */
@NullMarked
package org.generalab.experiment;

import org.jspecify.annotations.NullMarked;
