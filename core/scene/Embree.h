#pragma once

// Includes Embree 3 or 4, whichever is installed. Include this header only from source files.

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#include <embree4/rtcore_builder.h>
#else
#include <embree3/rtcore.h>
#include <embree3/rtcore_builder.h>
#endif

#include <functional>

namespace railwright {

/// What Embree hands to the filter of a ray query. This is the only part of our use of Embree that differs between
/// its two versions.
struct RayContext {
#if RTC_VERSION_MAJOR >= 4
    RTCRayQueryContext embree{};
#else
    RTCIntersectContext embree{};
#endif
    const std::function<bool(std::size_t triangle)>* accepts = nullptr; ///< Null if every triangle counts.
};

/// The filter function that every geometry is given. It drops each hit that the query does not accept.
inline void filterHit(const RTCFilterFunctionNArguments* hit) {
    const auto* accepts = reinterpret_cast<const RayContext*>(hit->context)->accepts;
    if (accepts != nullptr && !(*accepts)(RTCHitN_primID(hit->hit, hit->N, 0)))
        *hit->valid = 0;
}

/// Finds the first triangle on a ray that the context accepts.
inline void intersect(RTCScene scene, RTCRayHit& query, RayContext context) {
#if RTC_VERSION_MAJOR >= 4
    rtcInitRayQueryContext(&context.embree);
    RTCIntersectArguments arguments{};
    rtcInitIntersectArguments(&arguments);
    arguments.context = &context.embree;
    rtcIntersect1(scene, &query, &arguments);
#else
    rtcInitIntersectContext(&context.embree);
    rtcIntersect1(scene, &context.embree, &query);
#endif
}

} // namespace railwright
