#pragma once

// Includes Embree 3 or 4, whichever is installed. Include this header only from source files.

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#include <embree4/rtcore_builder.h>
#else
#include <embree3/rtcore.h>
#include <embree3/rtcore_builder.h>
#endif

#include "core/base/Error.h"

#include <functional>
#include <new>
#include <string>

namespace railwright {

/// Throws if a call to Embree on this thread has failed since the last check. Embree itself only notes a failure, and
/// its queries then find nothing. A null device asks about the creation of a device.
inline void throwIfEmbreeFailed(RTCDevice device) {
    const RTCError error = rtcGetDeviceError(device);
    if (error == RTC_ERROR_OUT_OF_MEMORY)
        throw std::bad_alloc();
    if (error != RTC_ERROR_NONE)
        throw Error("Embree cannot index the triangles, and gives the error code " + std::to_string(error));
}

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
