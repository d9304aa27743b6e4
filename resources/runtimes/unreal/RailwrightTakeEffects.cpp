// The part of the component that passes on a take's fades to black, its slow motion and its lines of dialogue.

#include "RailwrightCameraComponent.h"

#include "Camera/PlayerCameraManager.h"
#include "Engine/World.h"
#include "Kismet/GameplayStatics.h"
#include "Misc/App.h"
#include "RailwrightState.h"

void URailwrightCameraComponent::EndPlay(const EEndPlayReason::Type EndPlayReason) {
    EndTakeEffects();
    Super::EndPlay(EndPlayReason);
}

void URailwrightCameraComponent::Deactivate() {
    EndTakeEffects();
    Super::Deactivate();
}

double URailwrightCameraComponent::FrameSeconds(float DeltaTime) const {
    constexpr double LongestFrame = 0.4; // As Unreal's own Max Undilated Frame Time is by default.
    if (GetWorld()->IsPaused())
        return 0;
    const bool bSetsSpeed = TimeScale != 1 || (State->Take != nullptr && !State->Take->timeScale.empty());
    return bSetsSpeed ? std::min(FApp::GetDeltaTime(), LongestFrame) : DeltaTime;
}

void URailwrightCameraComponent::ShowBlack(double Amount) {
    Black = static_cast<float>(Amount);
    APlayerCameraManager* Manager = UGameplayStatics::GetPlayerCameraManager(this, 0);
    if (Manager == nullptr)
        return;
    const bool bDraws = bApplyBlack && Black > 0 && Manager->GetViewTarget() == GetOwner();
    if (bDraws)
        Manager->SetManualCameraFade(Black, FLinearColor::Black, false);
    else if (bDrawsBlack)
        Manager->StopCameraFade();
    bDrawsBlack = bDraws;
}

void URailwrightCameraComponent::ShowTimeScale(double Rate) {
    TimeScale = static_cast<float>(Rate);
    SlowMotion.Apply(GetWorld(), bApplyTimeScale ? TimeScale : 1);
}

void URailwrightCameraComponent::ShowLine(bool bIsShown) {
    const rw::TakeLine* Spoken = bIsShown && State->Take != nullptr ? State->Take->lineAt(State->TakeTime) : nullptr;
    if (Spoken != nullptr ? Spoken == State->Line : !bHasLine)
        return;
    State->Line = Spoken;
    bHasLine = Spoken != nullptr;
    Line = FRailwrightLine();
    if (Spoken != nullptr) {
        Line.Subject = UTF8_TO_TCHAR(Spoken->subject.c_str());
        Line.Text = UTF8_TO_TCHAR(Spoken->text.c_str());
        Line.Time = static_cast<float>(Spoken->time);
        Line.Duration = static_cast<float>(Spoken->duration);
    }
    OnLineChanged.Broadcast(Line);
}

void URailwrightCameraComponent::EndTakeEffects() {
    if (!State.IsValid())
        return;
    ShowTimeScale(1);
    ShowBlack(0);
    ShowLine(false);
}
