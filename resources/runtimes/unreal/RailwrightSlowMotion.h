#pragma once

#include "CoreMinimal.h"
#include "Engine/World.h"
#include "Kismet/GameplayStatics.h"

#include <set>

namespace RailwrightUnreal {

/// Multiplies the world's time dilation by the rate that a take asks for, and then puts the game's own value back.
/// Unreal never lets the dilation fall below the world settings' least, so a rate of 0 is not quite a standstill.
class FSlowMotion {
public:
    /// A rate of 1 gives the dilation back to the game.
    void Apply(const UWorld* World, float Rate) {
        if (!bHolds && (Rate == 1 || !Held.insert(World).second))
            return;
        const float Now = UGameplayStatics::GetGlobalTimeDilation(World);
        if (!bHolds || Now != Written)
            GamesDilation = Now;
        UGameplayStatics::SetGlobalTimeDilation(World, GamesDilation * Rate);
        Written = UGameplayStatics::GetGlobalTimeDilation(World);
        bHolds = Rate != 1;
        if (!bHolds)
            Held.erase(World);
    }

private:
    /// A world has one dilation, so only one component changes it at a time.
    static inline std::set<const UWorld*> Held;

    bool bHolds = false;
    float GamesDilation = 1;
    float Written = 1;
};

} // namespace RailwrightUnreal
