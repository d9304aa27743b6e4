#pragma once

#include "widgets/workspace/EditorState.h"

namespace railwright {

/// Decides which take is active after each change, and whose cast is shown with it.
class TakeChooser {
public:
    /// Sets `active` and `scene` from `whole` and the selection. A sequence returns to the time at which it was left. A
    /// camera is shown at the current playhead, so that it can be compared with other cameras.
    void choose(const EditorState& before, EditorState& next);

private:
    void keepPlaces(const EditorState& before, EditorState& next);

    std::map<Id, double> m_placesInSequences;
};

} // namespace railwright
