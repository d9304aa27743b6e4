#pragma once

#include "Camera/CameraComponent.h"
#include "CoreMinimal.h"
#include "RailwrightSlowMotion.h"

#include "RailwrightCameraComponent.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FRailwrightEvent, const FString&, Name);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FRailwrightFinished);

/// Something that the game should draw partly transparent.
USTRUCT(BlueprintType)
struct FRailwrightFaded {
    GENERATED_USTRUCT_BODY()

    /// The name of the actor, the subject, or the object in the level that a take was baked in.
    UPROPERTY(BlueprintReadOnly, Category = "Railwright")
    FString Name;

    UPROPERTY(BlueprintReadOnly, Category = "Railwright")
    float Opacity = 1.0f;

    /// An occluder that a live camera has found, or the player. Anything else has only its name.
    UPROPERTY(BlueprintReadOnly, Category = "Railwright")
    AActor* Actor = nullptr;
};

/// An actor that stands for a subject. The bottom of its collision counts as its feet.
USTRUCT(BlueprintType)
struct FRailwrightActor {
    GENERATED_USTRUCT_BODY()

    /// One of the export's subjects, or any other name for someone whom only the game knows.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    FString Subject;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    AActor* Actor = nullptr;

    /// In centimetres. At 0 it is the subject's in the export, or else that of the actor's collision.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    float Height = 0.0f;
};

/// A line of dialogue. With nobody speaking, every member is empty or 0.
USTRUCT(BlueprintType)
struct FRailwrightLine {
    GENERATED_USTRUCT_BODY()

    /// The name of the subject who speaks.
    UPROPERTY(BlueprintReadOnly, Category = "Railwright")
    FString Subject;

    UPROPERTY(BlueprintReadOnly, Category = "Railwright")
    FString Text;

    /// The second of the take at which the line begins.
    UPROPERTY(BlueprintReadOnly, Category = "Railwright")
    float Time = 0.0f;

    UPROPERTY(BlueprintReadOnly, Category = "Railwright")
    float Duration = 0.0f;
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FRailwrightLineChanged, const FRailwrightLine&, Line);

/// A camera that plays a Railwright export for Unreal: a director with its zones, one live camera, or takes alone.
UCLASS(ClassGroup = Camera, meta = (BlueprintSpawnableComponent))
class URailwrightCameraComponent : public UCameraComponent {
    GENERATED_BODY()

public:
    URailwrightCameraComponent();

    /// The JSON export's path within the project's Content folder.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    FString ExportFile;

    /// The director, the live camera or the take to start with. Empty runs the export's first director, if it has one.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    FString StartWith;

    /// Whom the cameras follow. If it is not set, they follow this component's owner.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    AActor* Player = nullptr;

    /// The director is told where each of these is in every frame. Its cameras pass through those who are in a
    /// conversation, or in the cast of a take that plays at a place.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    TArray<FRailwrightActor> Actors;

    /// What an orbit turns to keep in the picture. It lets go when this is cleared or destroyed.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    AActor* LockTarget = nullptr;

    /// The player's option, which multiplies all live shake.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    float ShakeScale = 1.0f;

    /// The player's option, in degrees that are added to each live camera's FOV.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    float FovOffset = 0.0f;

    /// What is faded in the latest frame. Whatever is not listed is whole.
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Railwright")
    TArray<FRailwrightFaded> Faded;

    /// Surfaces that are nearer than this should dissolve.
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Railwright")
    float FadeDistance = 0.0f;

    /// Draws a take's fades to black while the owner is the view target. Untick it to do that yourself, from Black.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    bool bApplyBlack = true;

    /// Multiplies the global time dilation by a take's slow motion. Untick it to do that yourself, from TimeScale.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    bool bApplyTimeScale = true;

    /// How far the picture has faded to black, from 0 to 1.
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Railwright")
    float Black = 0.0f;

    /// How fast the take that is playing asks the world to run, or 1 if there is none.
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Railwright")
    float TimeScale = 1.0f;

    /// Whether a line of dialogue is being spoken in the latest frame.
    UPROPERTY(Transient, BlueprintReadOnly, Category = "Railwright")
    bool bHasLine = false;

    UPROPERTY(Transient, BlueprintReadOnly, Category = "Railwright")
    FRailwrightLine Line;

    /// Reads the export again when its file changes, except in a shipping build.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Railwright")
    bool bReloadOnChange = true;

    /// A take has passed one of its events.
    UPROPERTY(BlueprintAssignable, Category = "Railwright")
    FRailwrightEvent OnEvent;

    /// A line of dialogue has begun, or nobody is speaking any more.
    UPROPERTY(BlueprintAssignable, Category = "Railwright")
    FRailwrightLineChanged OnLineChanged;

    /// A take that does not loop has ended, or a take has been skipped.
    UPROPERTY(BlueprintAssignable, Category = "Railwright")
    FRailwrightFinished OnFinished;

    /// Plays a take, and then returns to the director or the live camera. A negative Blend leaves its seconds to the
    /// director. This function and the next three return false if they do not know the name.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool Play(const FString& Take, float Blend = -1.0f);

    /// Has the director show a camera until it is released.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool Push(const FString& Camera, float Blend = -1.0f);

    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool Release(const FString& Name, float Blend = -1.0f);

    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool SetState(const FString& Name, bool bSet = true);

    /// Has the director play a take with its anchor at a place, and fit its shots to the level there. GetCastPlace goes
    /// along. Returns false, and changes nothing, with no director, an unknown take or a place that is not finite.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool PlayAt(const FString& Take, FVector Position, FVector Forward, float Blend = -1.0f);

    /// Sets a subject's entry in Actors. With no Actor, the subject stays where it last was.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void SetActor(const FString& Subject, AActor* Actor, float Height = 0.0f);

    /// Has the director's conversation camera film two to four subjects, until that camera is released. Returns false,
    /// and changes nothing, for any other camera, too few or too many subjects, or one that is unknown or given twice.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool Converse(const FString& Camera, const TArray<FString>& Subjects, float Blend = -1.0f);

    /// Says who is talking now, or with an empty Subject that nobody is. Shot is empty, or asks for "wide", "full",
    /// "medium", "closeUp", "twoShot" or "overShoulder" on this line. Returns false, and changes nothing, if the
    /// subject is in no conversation or there is no such shot.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool Speak(const FString& Subject, const FString& Shot = TEXT(""));

    /// Cuts from the take that is playing. GetCastPlace then gives its end, and the next tick broadcasts its remaining
    /// events and OnFinished. Returns false if there is no such take.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool Skip();

    /// The direction in which a stick asks the player to move. Under a director, it holds across a change of camera.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    FVector MoveDirection(float Right, float Forward);

    /// Turns an orbit camera, by degrees to the left and upwards.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void Look(float Left, float Up);

    /// The way that the player is looking through an orbit, in degrees as the project's body.yaw and body.pitch count.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void GetPlayerView(float& Left, float& Up) const;

    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void SetPlayerView(float Left, float Up);

    /// Sets an input of bindings. Returns false if no binding has it.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool SetParameter(const FString& Name, float Value);

    /// Sets LockTarget. None lets go, and leaves the view where it is.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void LockOn(AActor* Target);

    /// Finds what is under the middle of the picture, beyond the player and within Range of the camera. Returns false
    /// if there is nothing, and Point is then at the end of the range.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool GetCrosshair(float Range, FVector& Point, AActor*& Actor) const;

    /// Jolts the view. Strength is in degrees and Move in centimetres. Both fall to nothing at Radius from Position.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void Shake(FVector Position, float Strength, float Radius, float Seconds, float Move = 0.0f);

    /// Starts every camera afresh, with a cut.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void ResetCameras();

    /// Says that the whole world has moved by Offset, and turned by Left degrees about the player. Zones, rails and
    /// takes move with it, so nothing shows. A change of the world's origin calls this by itself.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void Shift(FVector Offset, float Left = 0.0f);

    /// Says that the player has been moved by Offset and turned by Left degrees, as by a portal. The cameras that
    /// follow the player go along, so nothing shows.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void Carry(FVector Offset, float Left = 0.0f);

    /// Says where a subject's aim bone is. The player's is found by itself. Returns false for an unknown subject.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool PlaceAim(const FString& Subject, FVector Point);

    /// Says where a subject is, for the director's cameras that follow it or frame it. With a Height above 0, the
    /// subject is that tall from now on, and may be one that the export lacks.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    void PlaceSubject(const FString& Subject, FVector Feet, FVector Forward, float Height = 0.0f);

    /// Says that a subject has been put somewhere else, so that its cameras cut there. Returns false if no running
    /// camera or director knows the name.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool TeleportSubject(const FString& Subject);

    /// Changes one of a running camera's numbers, such as "body.distance", in Unreal's units. Returns false for an
    /// unknown camera or key.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool SetSetting(const FString& Camera, const FString& Key, float Value);

    /// Where a subject is in the take that is playing. It also answers for a take that has just ended, until
    /// OnFinished has been broadcast. Returns false if there is no such take or subject.
    UFUNCTION(BlueprintCallable, Category = "Railwright")
    bool GetCastPlace(const FString& Subject, FVector& Feet, FVector& Forward) const;

    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type EndPlayReason) override;
    void Deactivate() override;
    void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;
    void GetCameraView(float DeltaTime, FMinimalViewInfo& DesiredView) override;
    void ApplyWorldOffset(const FVector& InOffset, bool bWorldShift) override;

private:
    struct FState;

    void Load();
    void ReloadIfChanged(float DeltaTime);
    void PassPlayersChoices();
    void PlaceActors();
    void IgnoreActorsInScene(double Seconds);
    /// Starts the conversation again under a director that has just been loaded, or ends it if that is refused.
    void ResumeConversation();
    void ListFaded(AActor* Target);
    /// How long this frame lasts for the cameras. A take that sets the world's speed runs on undilated time.
    [[nodiscard]] double FrameSeconds(float DeltaTime) const;
    void ShowBlack(double Amount);
    void ShowTimeScale(double Rate);
    /// Tells of the playing take's line if that has changed, or of none unless `bIsShown`.
    void ShowLine(bool bIsShown);
    /// Gives the game back its picture and its time dilation, and ends the line.
    void EndTakeEffects();

    TSharedPtr<FState> State;
    RailwrightUnreal::FSlowMotion SlowMotion;
    bool bDrawsBlack = false;
    FDateTime LoadedStamp;
    float SinceLastLook = 0;
    float NearPlane = -1; ///< That of the latest frame. A negative one stands for the project's.
};
