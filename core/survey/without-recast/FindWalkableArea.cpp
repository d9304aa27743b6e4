#include "core/base/Error.h"
#include "core/survey/WalkableArea.h"

namespace railwright {

bool canFindWalkableArea() {
    return false;
}

WalkableArea findWalkableArea(const SceneSnapshot& /*world*/, const runtime::SubjectPose& /*start*/,
                              const Movement& /*movement*/, double /*spacing*/, const Progress& /*progress*/) {
    throw Error("this build of Railwright cannot survey, because it was made without the Recast library");
}

} // namespace railwright
