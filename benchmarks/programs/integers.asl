// Modular arithmetic on integers of about 89 bits, and of 521.
config Turns: integer = 1000;

func Step(x: integer, modulus: integer) => integer
begin
    let square = (x * x + 7) MOD modulus;
    return (square * 5 - (square >> 3)) MOD modulus;
end;

func main() => integer
begin
    var small: integer = 3;
    var large: integer = 5;
    for turn = 1 to Turns do
        small = Step(small, 2 ^ 89 - 1);
        large = Step(large + small, 2 ^ 521 - 1);
    end;
    println small, " ", large;
    return 0;
end;
