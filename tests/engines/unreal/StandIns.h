#pragma once

// The part of Unreal's API that the component uses, with Unreal's signatures. Its world is balls.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <string>
#include <vector>

// Unreal defines these in every file, so the runtime must compile beside them.
#define check(condition) (void)(condition)
#define verify(condition) (void)(condition)
#define PI (3.1415926535897932f)

#define UCLASS(...)
#define USTRUCT(...)
#define GENERATED_USTRUCT_BODY()
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY() using Super = UCameraComponent;
#define THIRD_PARTY_INCLUDES_START
#define THIRD_PARTY_INCLUDES_END
#define UE_BUILD_SHIPPING 0
#define UE_VERSION_OLDER_THAN(major, minor, patch) 0
#define TEXT(text) text
#define TCHAR_TO_UTF8(text) (text)
#define UTF8_TO_TCHAR(text) (text)
#define UE_LOG(category, verbosity, format, text) Logged.emplace_back(text)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(name) using name = TDelegate<>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(name, type, parameter) using name = TDelegate<type>

inline std::vector<std::string> Logged;

template <class... Arguments>
struct TDelegate {
    std::function<void(Arguments...)> Listener = [](Arguments...) {};
    void Broadcast(Arguments... Values) const { Listener(Values...); }
};

template <class T>
struct TSharedPtr {
    std::shared_ptr<T> Pointer;
    [[nodiscard]] bool IsValid() const { return Pointer != nullptr; }
    T* operator->() const { return Pointer.get(); }
};

template <class T>
TSharedPtr<T> MakeShared() {
    return {std::make_shared<T>()};
}

template <class T>
struct TWeakObjectPtr {
    T* Pointer;
    TWeakObjectPtr(T* Object = nullptr) : Pointer(Object) {}
    [[nodiscard]] T* Get() const { return Pointer; }
    [[nodiscard]] bool IsValid() const { return Pointer != nullptr; }
    T* operator->() const { return Pointer; }
};

template <class T>
struct TArray {
    std::vector<T> Items;
    void Reset() { Items.clear(); }
    T& AddDefaulted_GetRef() { return Items.emplace_back(); }
    auto begin() { return Items.begin(); }
    auto end() { return Items.end(); }
    [[nodiscard]] auto begin() const { return Items.begin(); }
    [[nodiscard]] auto end() const { return Items.end(); }
};

struct FName {
    std::string Text;
    FName(const char* Name = "") : Text(Name) {}
    [[nodiscard]] bool IsNone() const { return Text.empty(); }
};

struct FString {
    std::string Text;
    FString(const char* From = "") : Text(From) {}
    [[nodiscard]] bool IsEmpty() const { return Text.empty(); }
    const char* operator*() const { return Text.c_str(); }
};

using FDateTime = std::filesystem::file_time_type;

struct FPaths {
    static inline FString Content;
    static FString ProjectContentDir() { return Content; }
    static FString Combine(const FString& A, const FString& B) { return (A.Text + '/' + B.Text).c_str(); }
};

struct IFileManager {
    static IFileManager Get() { return {}; }
    FDateTime GetTimeStamp(const char* Filename) const {
        std::error_code Error;
        return std::filesystem::last_write_time(Filename, Error);
    }
};

struct FFileHelper {
    static bool LoadFileToString(FString& Result, const char* Filename) {
        return static_cast<bool>(std::getline(std::ifstream(Filename), Result.Text, '\0'));
    }
};

struct FVector {
    double X, Y, Z;
    FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}
};

struct FVector2D {
    double X, Y;
    FVector2D(double InX, double InY) : X(InX), Y(InY) {}
};

struct FQuat {
    double X, Y, Z, W;
    FQuat(double InX, double InY, double InZ, double InW) : X(InX), Y(InY), Z(InZ), W(InW) {}
    static const FQuat Identity;
};
inline const FQuat FQuat::Identity(0, 0, 0, 1);

enum ECollisionChannel { ECC_Visibility, ECC_Camera };
enum ECollisionResponse { ECR_Ignore, ECR_Overlap, ECR_Block };
enum ELevelTick { LEVELTICK_All };
enum ETickingGroup { TG_PrePhysics, TG_PostPhysics };

namespace EEndPlayReason {
enum Type { Destroyed };
} // namespace EEndPlayReason

struct UObject {
    static inline unsigned Count = 0;
    unsigned Index = ++Count;
    bool bDestroyed = false;
    virtual ~UObject() = default;
    [[nodiscard]] unsigned GetUniqueID() const { return Index; }
};

inline bool IsValid(const UObject* Test) {
    return Test != nullptr && !Test->bDestroyed;
}

struct AActor;

struct UPrimitiveComponent {
    ECollisionResponse Response = ECR_Block;
    [[nodiscard]] ECollisionResponse GetCollisionResponseToChannel(ECollisionChannel /*Channel*/) const {
        return Response;
    }
};

struct USkeletalMeshComponent {
    FName Bone;
    FVector BoneLocation{0, 0, 0};
    [[nodiscard]] bool DoesSocketExist(const FName& InSocketName) const { return InSocketName.Text == Bone.Text; }
    [[nodiscard]] FVector GetSocketLocation(const FName& /*InSocketName*/) const { return BoneLocation; }
};

struct FHitResult {
    FVector Normal{0, 0, 0};
    float Distance = 0;
    bool bStartPenetrating = false;
    float PenetrationDepth = 0;
    AActor* Actor = nullptr;
    const UPrimitiveComponent* Component = nullptr;
    [[nodiscard]] AActor* GetActor() const { return Actor; }
    [[nodiscard]] const UPrimitiveComponent* GetComponent() const { return Component; }
};

struct FCollisionShape {
    float Radius = 0;
    static FCollisionShape MakeSphere(float SphereRadius) { return {SphereRadius}; }
};

struct FCollisionQueryParams {
    bool bFindInitialOverlaps = true;
    std::vector<const AActor*> Ignored;
    void AddIgnoredActor(const AActor* InIgnoreActor) { Ignored.push_back(InIgnoreActor); }
};

struct FCollisionResponseParams {
    ECollisionResponse Response;
    FCollisionResponseParams(ECollisionResponse DefaultResponse = ECR_Block) : Response(DefaultResponse) {}
};

struct UWorld : UObject {
    struct FBall {
        FVector Centre;
        double Radius;
        AActor* Actor = nullptr;
        UPrimitiveComponent Component = {};
    };
    std::vector<FBall> Balls;
    mutable const AActor* LastIgnored = nullptr; ///< The last of the actors that the latest sweep left out.
    bool bPaused = false;
    float TimeDilation = 1;

    [[nodiscard]] bool IsPaused() const { return bPaused; }

    /// As in Unreal, the trace stops at a ball that both it and the ball say is blocking.
    bool LineTraceMultiByChannel(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End,
                                 ECollisionChannel TraceChannel, const FCollisionQueryParams& Params,
                                 const FCollisionResponseParams& ResponseParam) const;

    /// As in Unreal, a ball that the sphere starts in is the first hit, whichever way the sphere is going.
    bool SweepSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End, const FQuat& Rot,
                              ECollisionChannel TraceChannel, const FCollisionShape& CollisionShape,
                              const FCollisionQueryParams& Params) const;
};

inline UWorld TheWorld;

struct AActor : UObject {
    FVector Location{0, 0, 0};
    FVector Forward{1, 0, 0};
    FVector Up{0, 0, 1};
    FString Label;
    USkeletalMeshComponent* Mesh = nullptr;

    template <class T>
    [[nodiscard]] T* FindComponentByClass() const {
        return Mesh;
    }

    [[nodiscard]] FString GetActorNameOrLabel() const { return Label; }
    [[nodiscard]] FVector GetActorUpVector() const { return Up; }
    [[nodiscard]] FVector GetActorLocation() const { return Location; }
    [[nodiscard]] FVector GetActorForwardVector() const { return Forward; }
    [[nodiscard]] float GetSimpleCollisionHalfHeight() const { return 90; }
    [[nodiscard]] UWorld* GetWorld() const { return &TheWorld; }
};

struct UGameViewportClient {
    void GetViewportSize(FVector2D& ViewportSize) const { ViewportSize = {1920, 1080}; }
};

struct UEngine {
    UGameViewportClient* GameViewport;
};
inline UGameViewportClient TheViewport;
inline UEngine TheEngine{&TheViewport};
inline UEngine* GEngine = &TheEngine;

struct FApp {
    static inline double Undilated = 0;
    static double GetDeltaTime() { return Undilated; }
};

struct FLinearColor {
    static const FLinearColor Black;
};
inline const FLinearColor FLinearColor::Black;

struct APlayerCameraManager {
    int Cuts = 0;
    float FadeAmount = 0;
    AActor* ViewTarget = nullptr;
    [[nodiscard]] AActor* GetViewTarget() const { return ViewTarget; }
    void SetManualCameraFade(float InFadeAmount, FLinearColor /*Color*/, bool /*bInFadeAudio*/) {
        FadeAmount = InFadeAmount;
    }
    void StopCameraFade() { FadeAmount = 0; }
    void SetGameCameraCutThisFrame() { ++Cuts; }
};
inline APlayerCameraManager TheManager;

struct UGameplayStatics {
    static APlayerCameraManager* GetPlayerCameraManager(const UObject* /*WorldContextObject*/, int /*PlayerIndex*/) {
        return &TheManager;
    }
    static float GetGlobalTimeDilation(const UObject* /*WorldContextObject*/) { return TheWorld.TimeDilation; }
    /// As in Unreal, the dilation is kept within the world settings' limits.
    static void SetGlobalTimeDilation(const UObject* /*WorldContextObject*/, float TimeDilation) {
        TheWorld.TimeDilation = std::clamp(TimeDilation, 0.0001F, 20.0F);
    }
};

struct FActorComponentTickFunction {
    bool bCanEverTick = false;
    bool bTickEvenWhenPaused = false;
    ETickingGroup TickGroup = TG_PrePhysics;
};

struct FPostProcessSettings {
    bool bOverride_DepthOfFieldFocalDistance = false;
    bool bOverride_DepthOfFieldFstop = false;
    bool bOverride_DepthOfFieldSensorWidth = false;
    float DepthOfFieldFocalDistance = 0;
    float DepthOfFieldFstop = 0;
    float DepthOfFieldSensorWidth = 24.576F;
};

struct FMinimalViewInfo {
    float FOV = 0;
    float PerspectiveNearClipPlane = -1;
    FPostProcessSettings PostProcessSettings;
};

struct UCameraComponent : UObject {
    FActorComponentTickFunction PrimaryComponentTick;
    FPostProcessSettings PostProcessSettings;
    AActor* Owner = nullptr;
    FVector Location{0, 0, 0};
    FQuat Rotation = FQuat::Identity;
    float FieldOfView = 0;
    float AspectRatio = 0;

    bool bHasBegunPlay = false;
    bool bIsActive = true;

    virtual void BeginPlay() { bHasBegunPlay = true; }
    virtual void EndPlay(EEndPlayReason::Type /*EndPlayReason*/) { bHasBegunPlay = false; }
    virtual void Deactivate() { bIsActive = false; }
    [[nodiscard]] bool IsActive() const { return bIsActive; }
    [[nodiscard]] bool HasBegunPlay() const { return bHasBegunPlay; }
    virtual void TickComponent(float /*DeltaTime*/, ELevelTick /*TickType*/, FActorComponentTickFunction* /*Tick*/) {}
    virtual void GetCameraView(float /*DeltaTime*/, FMinimalViewInfo& DesiredView) {
        DesiredView.FOV = FieldOfView;
        DesiredView.PostProcessSettings = PostProcessSettings;
    }
    virtual void ApplyWorldOffset(const FVector& /*InOffset*/, bool /*bWorldShift*/) {}
    [[nodiscard]] UWorld* GetWorld() const { return &TheWorld; }
    [[nodiscard]] FVector GetComponentLocation() const { return Location; }
    [[nodiscard]] AActor* GetOwner() const { return Owner; }
    void SetUsingAbsoluteLocation(bool /*bInAbsoluteLocation*/) {}
    void SetUsingAbsoluteRotation(bool /*bInAbsoluteRotation*/) {}
    void SetFieldOfView(float InFieldOfView) { FieldOfView = InFieldOfView; }
    void SetAspectRatio(float InAspectRatio) { AspectRatio = InAspectRatio; }
    void SetWorldLocationAndRotation(FVector NewLocation, const FQuat& NewRotation) {
        Location = NewLocation;
        Rotation = NewRotation;
    }
};
