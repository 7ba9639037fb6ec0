// Lets a Python test reach the state of the bundled model.

func SetAttributes(rounding_name: TileRounding, saturates: boolean, settings: TileCubeAttributes)
begin
    _TileAttributes.rounding = rounding_name;
    _TileAttributes.saturate = saturates;
    _TileCube = settings;
end;

func DefaultCube() => TileCubeAttributes
begin
    TileResetAttributes();
    return _TileCube;
end;

func FaultCause() => TileFaultCause
begin
    return _TileFault.cause;
end;
