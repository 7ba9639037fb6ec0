// Adds, rotates and XORs over a small state, as stream ciphers and hashes do.
config Turns: integer = 1000;

type State of array[[16]] of bits(32);

func Mix(a: bits(32), b: bits(32), c: bits(32)) => (bits(32), bits(32))
begin
    let sum = a + b;
    return (sum, (ROR(c XOR sum, 7) + LSR(sum, 3)) XOR (NOT b AND c));
end;

func Round(before: State, key: bits(32)) => State
begin
    var state = before;
    for i = 0 to 15 do
        let (x, y) = Mix(state[[i]], state[[(i + 5) MOD 16]] XOR key, state[[(i + 11) MOD 16]]);
        state[[i]] = x;
        state[[(i + 11) MOD 16]] = y;
    end;
    return state;
end;

func main() => integer
begin
    var state: State;
    for turn = 1 to Turns do state = Round(state, turn[31:0]); end;
    println state[[0]];
    return 0;
end;
