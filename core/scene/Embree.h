#pragma once

// Embree 3 or 4, whichever is installed. For source files alone.

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#include <embree4/rtcore_builder.h>
#else
#include <embree3/rtcore.h>
#include <embree3/rtcore_builder.h>
#endif

namespace railwright {

/// Finds the first triangle on a ray. This call is the only one of ours that differs between the two versions.
inline void intersect(RTCScene scene, RTCRayHit& query) {
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene, &query);
#else
    RTCIntersectContext context{};
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &query);
#endif
}

} // namespace railwright
