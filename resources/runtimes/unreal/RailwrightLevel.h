#pragma once

#include "Components/PrimitiveComponent.h"
#include "CoreMinimal.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"

THIRD_PARTY_INCLUDES_START
#include <railwright/World.h>

#include <map>
#include <string>
#include <vector>
THIRD_PARTY_INCLUDES_END

namespace rw = railwright::runtime;

namespace RailwrightUnreal {

inline FVector ToUnreal(rw::Vec3 V) {
    return FVector(V.x, V.y, V.z);
}

inline rw::Vec3 FromUnreal(const FVector& V) {
    return {V.X, V.Y, V.Z};
}

inline std::string Utf8(const FString& Text) {
    return TCHAR_TO_UTF8(*Text);
}

/// Answers the cameras' sweeps from Unreal's Camera channel, and finds occluders on its Visibility channel. Both leave
/// out the player, and those who are ignored.
struct FLevelSweeps : rw::World {
    struct FOccluder {
        std::string Name;
        TWeakObjectPtr<AActor> Actor;
    };

    TWeakObjectPtr<const AActor> Player;
    std::vector<const AActor*> Ignored;     ///< Filled only for the length of a step.
    mutable TWeakObjectPtr<AActor> LastHit; ///< What stopped the latest sweep.
    /// The actors that `occluders` has found, by their ids. The runtime points at their names while they are faded.
    mutable std::map<std::uint64_t, FOccluder> Occluders;

    [[nodiscard]] std::optional<rw::Contact> sweep(rw::Vec3 From, rw::Vec3 To, double Radius) const override {
        std::optional<FHitResult> Hit = FirstHit(From, To, Radius, true);
        // A surface that the sphere starts on and is leaving is no contact, but it hides whatever lies further on.
        if (Hit && Hit->bStartPenetrating && dot(FromUnreal(Hit->Normal), To - From) >= 0)
            Hit = FirstHit(From, To, Radius, false);
        LastHit = Hit ? Hit->GetActor() : nullptr;
        return Hit ? std::optional(rw::Contact{Hit->Distance, FromUnreal(Hit->Normal)}) : std::nullopt;
    }

    [[nodiscard]] std::optional<rw::Contact> nearest(rw::Vec3 Point, double Reach) const override {
        const std::optional<FHitResult> Hit = OverlapAt(Point, Reach);
        if (!Hit)
            return std::nullopt;
        const double Gap = Reach - Hit->PenetrationDepth;
        return rw::Contact{std::abs(Gap), FromUnreal(Hit->Normal) * (Gap < 0 ? -1 : 1)};
    }

    /// Only simple collision has an inside.
    [[nodiscard]] bool encloses(rw::Vec3 Point, double /*Reach*/) const override {
        return OverlapAt(Point, 0.01).has_value();
    }

    /// A trace that treats everything as an overlap goes on past the first thing that blocks it.
    void occluders(rw::Vec3 From, rw::Vec3 To, rw::OccluderList& Found) const override {
        Crossed.Reset();
        Player->GetWorld()->LineTraceMultiByChannel(Crossed, ToUnreal(From), ToUnreal(To), ECC_Visibility,
                                                    QueryParams(), FCollisionResponseParams(ECR_Overlap));
        for (const FHitResult& Hit : Crossed) {
            AActor* Actor = Hit.GetActor();
            if (Actor == nullptr || Hit.GetComponent()->GetCollisionResponseToChannel(ECC_Visibility) != ECR_Block)
                continue;
            const auto [Known, bNew] = Occluders.try_emplace(Actor->GetUniqueID());
            if (bNew)
                Known->second = {Utf8(Actor->GetActorNameOrLabel()), Actor};
            Found.add({Known->first, Known->second.Name});
        }
    }

private:
    mutable TArray<FHitResult> Crossed;

    [[nodiscard]] FCollisionQueryParams QueryParams() const {
        FCollisionQueryParams Params;
        Params.AddIgnoredActor(Player.Get());
        for (const AActor* Actor : Ignored)
            Params.AddIgnoredActor(Actor);
        return Params;
    }

    [[nodiscard]] std::optional<FHitResult> FirstHit(rw::Vec3 From, rw::Vec3 To, double Radius, bool bFromStart) const {
        FCollisionQueryParams Params = QueryParams();
        Params.bFindInitialOverlaps = bFromStart;
        FHitResult Hit;
        const bool bHit =
            Player->GetWorld()->SweepSingleByChannel(Hit, ToUnreal(From), ToUnreal(To), FQuat::Identity, ECC_Camera,
                                                     FCollisionShape::MakeSphere(static_cast<float>(Radius)), Params);
        return bHit ? std::optional(Hit) : std::nullopt;
    }

    /// A very short sweep says how deep a sphere is in something, and which way is out.
    [[nodiscard]] std::optional<FHitResult> OverlapAt(rw::Vec3 Point, double Radius) const {
        const std::optional<FHitResult> Hit = FirstHit(Point, Point + rw::Vec3{0, 0, 0.1}, Radius, true);
        return Hit && Hit->bStartPenetrating ? Hit : std::nullopt;
    }
};

} // namespace RailwrightUnreal

namespace ru = RailwrightUnreal;
