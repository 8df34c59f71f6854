<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>28</height>
  <width>21</width>
  <stageParams>
    <boostType>GAB</boostType>
    <minHitRate>9.9900001287460327e-01</minHitRate>
    <maxFalseAlarm>2.5000000000000000e-01</maxFalseAlarm>
    <weightTrimRate>9.4999999999999996e-01</weightTrimRate>
    <maxDepth>1</maxDepth>
    <maxWeakCount>400</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount>
    <featSize>1</featSize>
    <mode>ALL</mode></featureParams>
  <stageNum>11</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>6</maxWeakCount>
      <stageThreshold>-1.2090228796005249e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 5.3993396461009979e-02</internalNodes>
          <leafValues>
            -6.6482502222061157e-01 6.5460908412933350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 2.4939564988017082e-02</internalNodes>
          <leafValues>
            2.5909382104873657e-01 -9.6601676940917969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 -3.8811329752206802e-02</internalNodes>
          <leafValues>
            -8.2747727632522583e-01 3.1453445553779602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -5.1902220584452152e-03</internalNodes>
          <leafValues>
            8.1277972459793091e-01 -3.7661594152450562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 4.4953674077987671e-02</internalNodes>
          <leafValues>
            2.2103221714496613e-01 -9.2746055126190186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 1.6630887985229492e-01</internalNodes>
          <leafValues>
            1.8295986950397491e-01 -8.7765723466873169e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>11</maxWeakCount>
      <stageThreshold>-1.6038118600845337e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 6 -1.6274377703666687e-02</internalNodes>
          <leafValues>
            5.4322636127471924e-01 -5.7370519638061523e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -3.5687714815139771e-02</internalNodes>
          <leafValues>
            4.9897363781929016e-01 -3.8832160830497742e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 -1.2183228507637978e-02</internalNodes>
          <leafValues>
            8.0941182374954224e-01 -2.6374989748001099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 2.7963142842054367e-02</internalNodes>
          <leafValues>
            2.2815071046352386e-01 -9.2785346508026123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 10 -4.5987170189619064e-02</internalNodes>
          <leafValues>
            -8.3144575357437134e-01 1.4077742397785187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 -9.2257000505924225e-03</internalNodes>
          <leafValues>
            8.0798417329788208e-01 -2.9188454151153564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 -2.1098298020660877e-03</internalNodes>
          <leafValues>
            2.8845620155334473e-01 -7.6209688186645508e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 -1.1187067255377769e-02</internalNodes>
          <leafValues>
            6.3547909259796143e-01 -2.8456950187683105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 -6.7579209804534912e-02</internalNodes>
          <leafValues>
            -8.2545518875122070e-01 2.1122291684150696e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 -8.2733891904354095e-03</internalNodes>
          <leafValues>
            6.6399574279785156e-01 -2.4667227268218994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 8.3723999559879303e-03</internalNodes>
          <leafValues>
            -2.4770945310592651e-01 5.7763278484344482e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>22</maxWeakCount>
      <stageThreshold>-1.9617892503738403e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 17 2.9282817617058754e-02</internalNodes>
          <leafValues>
            -6.1728996038436890e-01 4.5907616615295410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -1.1471484787762165e-02</internalNodes>
          <leafValues>
            7.6059162616729736e-01 -2.8606694936752319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -1.2515595182776451e-02</internalNodes>
          <leafValues>
            7.7824676036834717e-01 -2.0417076349258423e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -1.0124500840902328e-02</internalNodes>
          <leafValues>
            7.5325393676757812e-01 -1.9978266954421997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 -2.5435257703065872e-02</internalNodes>
          <leafValues>
            -8.2824265956878662e-01 1.7539049685001373e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 7.8101016581058502e-02</internalNodes>
          <leafValues>
            1.2509812414646149e-01 -8.8609135150909424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 -1.3242292217910290e-02</internalNodes>
          <leafValues>
            6.9048053026199341e-01 -2.3289719223976135e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 1.4939166605472565e-01</internalNodes>
          <leafValues>
            -1.3937209546566010e-01 7.4140691757202148e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 -2.4289816617965698e-02</internalNodes>
          <leafValues>
            5.4130631685256958e-01 -2.6294067502021790e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 1.3602498918771744e-02</internalNodes>
          <leafValues>
            1.7460249364376068e-01 -5.5155020952224731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -1.1810570955276489e-02</internalNodes>
          <leafValues>
            8.1578969955444336e-01 -1.4012750983238220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -6.3443847000598907e-02</internalNodes>
          <leafValues>
            5.5386704206466675e-01 -1.8348833918571472e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -1.9279658794403076e-02</internalNodes>
          <leafValues>
            7.6616889238357544e-01 -1.3817340135574341e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 30 1.1753225699067116e-02</internalNodes>
          <leafValues>
            -1.5172794461250305e-01 6.5325415134429932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 7.2974033653736115e-02</internalNodes>
          <leafValues>
            1.2529465556144714e-01 -8.9306890964508057e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 4.1416836902499199e-03</internalNodes>
          <leafValues>
            1.1819195747375488e-01 -7.4738293886184692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 -3.5464264452457428e-02</internalNodes>
          <leafValues>
            -6.6456645727157593e-01 1.1411823332309723e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 3.2641537487506866e-02</internalNodes>
          <leafValues>
            1.1297970265150070e-01 -7.2826802730560303e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 2.1569367498159409e-02</internalNodes>
          <leafValues>
            1.3582585752010345e-01 -5.9395229816436768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 1.5430303290486336e-02</internalNodes>
          <leafValues>
            -1.7443165183067322e-01 5.1428300142288208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -8.8046304881572723e-03</internalNodes>
          <leafValues>
            4.6681928634643555e-01 -2.1749606728553772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 -9.2602875083684921e-03</internalNodes>
          <leafValues>
            6.5145206451416016e-01 -1.4139573276042938e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>27</maxWeakCount>
      <stageThreshold>-1.5680197477340698e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 39 -1.7506819218397141e-02</internalNodes>
          <leafValues>
            4.6418762207031250e-01 -5.3342187404632568e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 -4.5896591618657112e-03</internalNodes>
          <leafValues>
            6.2763690948486328e-01 -2.8316435217857361e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 1.7097014933824539e-02</internalNodes>
          <leafValues>
            -1.7340247333049774e-01 8.7605041265487671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 1.7060872167348862e-02</internalNodes>
          <leafValues>
            -1.5256135165691376e-01 8.3096879720687866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 -6.9839067757129669e-02</internalNodes>
          <leafValues>
            -8.7016206979751587e-01 1.8771548569202423e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -6.2526706606149673e-03</internalNodes>
          <leafValues>
            5.4211288690567017e-01 -2.9080769419670105e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 1.5667965635657310e-02</internalNodes>
          <leafValues>
            -1.8164840340614319e-01 5.4337787628173828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 4.4654522091150284e-02</internalNodes>
          <leafValues>
            1.2247235327959061e-01 -8.1681501865386963e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 1.3907818123698235e-02</internalNodes>
          <leafValues>
            -1.5466953814029694e-01 6.5586256980895996e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 7.5424320995807648e-02</internalNodes>
          <leafValues>
            -1.7346100509166718e-01 6.2225598096847534e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 -1.3617788441479206e-02</internalNodes>
          <leafValues>
            3.1619444489479065e-01 -3.4092929959297180e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -1.2586910277605057e-02</internalNodes>
          <leafValues>
            -6.4659440517425537e-01 1.4132086932659149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -9.5684807747602463e-03</internalNodes>
          <leafValues>
            6.4609539508819580e-01 -1.6586871445178986e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 6.8604961037635803e-02</internalNodes>
          <leafValues>
            1.4190374314785004e-01 -8.1937348842620850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 4.2997663840651512e-03</internalNodes>
          <leafValues>
            1.0059355199337006e-01 -7.5567793846130371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -2.4732414633035660e-02</internalNodes>
          <leafValues>
            -6.8845385313034058e-01 1.0108199715614319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 -9.5801148563623428e-03</internalNodes>
          <leafValues>
            5.9678786993026733e-01 -1.5441668033599854e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 -7.5834635645151138e-03</internalNodes>
          <leafValues>
            -6.7693930864334106e-01 1.3573038578033447e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 1.2745805084705353e-02</internalNodes>
          <leafValues>
            -1.4319361746311188e-01 7.6860058307647705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 1.0948796570301056e-01</internalNodes>
          <leafValues>
            -8.1971518695354462e-02 7.6110756397247314e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 -5.2481736987829208e-02</internalNodes>
          <leafValues>
            5.0900399684906006e-01 -2.1092158555984497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 9.0191178023815155e-02</internalNodes>
          <leafValues>
            -1.1227550357580185e-01 6.7683368921279907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 7.7014258131384850e-03</internalNodes>
          <leafValues>
            -1.5461601316928864e-01 5.0321000814437866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 8.7255388498306274e-02</internalNodes>
          <leafValues>
            1.1110673844814301e-01 -7.8702902793884277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 -1.2691102921962738e-02</internalNodes>
          <leafValues>
            1.4913350343704224e-01 -5.5197334289550781e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -7.7561944723129272e-02</internalNodes>
          <leafValues>
            6.3689172267913818e-01 -1.4959567785263062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 1.7495520412921906e-01</internalNodes>
          <leafValues>
            -2.9235512018203735e-01 2.8098911046981812e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>36</maxWeakCount>
      <stageThreshold>-1.4354193210601807e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 64 1.0212600231170654e-02</internalNodes>
          <leafValues>
            -3.9694657921791077e-01 5.1935720443725586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 2.4522060528397560e-02</internalNodes>
          <leafValues>
            -2.8204604983329773e-01 5.9560739994049072e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 -9.5722749829292297e-03</internalNodes>
          <leafValues>
            7.1868813037872314e-01 -1.7184661328792572e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 67 1.9676446914672852e-02</internalNodes>
          <leafValues>
            -1.7641161382198334e-01 7.1390706300735474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -7.5388941913843155e-03</internalNodes>
          <leafValues>
            6.7727577686309814e-01 -1.1884117871522903e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 -3.1343087553977966e-02</internalNodes>
          <leafValues>
            -7.9858016967773438e-01 1.2824039161205292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -1.1939075589179993e-01</internalNodes>
          <leafValues>
            6.0490739345550537e-01 -1.7738255858421326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -4.7041703015565872e-02</internalNodes>
          <leafValues>
            -5.4329031705856323e-01 1.9195689260959625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 3.0152004212141037e-02</internalNodes>
          <leafValues>
            1.4522659778594971e-01 -6.7213940620422363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 1.1939062736928463e-02</internalNodes>
          <leafValues>
            -1.9262246787548065e-01 6.8228191137313843e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 2.8230510652065277e-02</internalNodes>
          <leafValues>
            1.6571889817714691e-01 -7.7333921194076538e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -1.5989087522029877e-02</internalNodes>
          <leafValues>
            -7.7918529510498047e-01 1.0693902522325516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 1.4257260598242283e-02</internalNodes>
          <leafValues>
            -1.4157962799072266e-01 8.1076586246490479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 1.1270271614193916e-02</internalNodes>
          <leafValues>
            -1.9988177716732025e-01 3.8768219947814941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 2.2716302424669266e-02</internalNodes>
          <leafValues>
            -1.6374373435974121e-01 5.3872555494308472e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 1.6355387633666396e-03</internalNodes>
          <leafValues>
            1.5062773227691650e-01 -6.1507242918014526e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 -1.8185425549745560e-02</internalNodes>
          <leafValues>
            6.1877149343490601e-01 -1.3665869832038879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 -1.2821685522794724e-02</internalNodes>
          <leafValues>
            4.6222922205924988e-01 -1.5950447320938110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 6.0185410082340240e-02</internalNodes>
          <leafValues>
            1.2974084913730621e-01 -6.9958400726318359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 1.7297409474849701e-01</internalNodes>
          <leafValues>
            -1.3010942935943604e-01 5.7074481248855591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 -2.5495594367384911e-02</internalNodes>
          <leafValues>
            2.8658795356750488e-01 -2.8101509809494019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 -5.6458987295627594e-02</internalNodes>
          <leafValues>
            5.2141547203063965e-01 -1.7512521147727966e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 1.9139582291245461e-02</internalNodes>
          <leafValues>
            -8.6782045662403107e-02 7.3903983831405640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 -1.0854086279869080e-01</internalNodes>
          <leafValues>
            -7.8453010320663452e-01 1.0561563074588776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 3.4694678615778685e-03</internalNodes>
          <leafValues>
            -1.6122421622276306e-01 4.3793648481369019e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 -4.4122699648141861e-02</internalNodes>
          <leafValues>
            2.5715050101280212e-01 -2.6309582591056824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -2.8727285563945770e-02</internalNodes>
          <leafValues>
            -6.7611187696456909e-01 8.7468706071376801e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 1.5814605355262756e-01</internalNodes>
          <leafValues>
            -1.4595617353916168e-01 5.3752416372299194e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -8.1628374755382538e-03</internalNodes>
          <leafValues>
            3.4566295146942139e-01 -2.3970063030719757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 1.3301229104399681e-02</internalNodes>
          <leafValues>
            -1.3388104736804962e-01 5.1091271638870239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 -2.2410396486520767e-02</internalNodes>
          <leafValues>
            -7.5111925601959229e-01 1.0548739880323410e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 2.4382349103689194e-02</internalNodes>
          <leafValues>
            -1.3345511257648468e-01 5.5448734760284424e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 -3.1592932064086199e-03</internalNodes>
          <leafValues>
            -7.5499582290649414e-01 8.9181624352931976e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -1.2854628264904022e-02</internalNodes>
          <leafValues>
            -8.7322801351547241e-01 6.8199217319488525e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 -2.0841199904680252e-02</internalNodes>
          <leafValues>
            4.3693214654922485e-01 -1.6036957502365112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 -2.2681500762701035e-02</internalNodes>
          <leafValues>
            -6.4530330896377563e-01 1.1004009097814560e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>40</maxWeakCount>
      <stageThreshold>-1.4076840877532959e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 100 -6.9987878203392029e-02</internalNodes>
          <leafValues>
            6.0606878995895386e-01 -3.7966614961624146e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 -5.6264083832502365e-03</internalNodes>
          <leafValues>
            6.7704111337661743e-01 -2.1781635284423828e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 -1.2526266276836395e-02</internalNodes>
          <leafValues>
            6.3160848617553711e-01 -1.4304184913635254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -1.2922635301947594e-02</internalNodes>
          <leafValues>
            6.0070312023162842e-01 -1.6637484729290009e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -1.3638190925121307e-02</internalNodes>
          <leafValues>
            5.4763644933700562e-01 -1.5818907320499420e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 1.5740761533379555e-02</internalNodes>
          <leafValues>
            1.3543254137039185e-01 -6.5200346708297729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 -3.1797226518392563e-02</internalNodes>
          <leafValues>
            -6.7786586284637451e-01 1.2905409932136536e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 6.2975110486149788e-03</internalNodes>
          <leafValues>
            -1.5382505953311920e-01 6.4836758375167847e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 -3.3654733560979366e-03</internalNodes>
          <leafValues>
            -4.5036026835441589e-01 2.3082911968231201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -3.5619679838418961e-03</internalNodes>
          <leafValues>
            -7.3506462574005127e-01 5.2445665001869202e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 9.6249263733625412e-03</internalNodes>
          <leafValues>
            7.7126078307628632e-02 -7.5732141733169556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 -1.4884557574987411e-02</internalNodes>
          <leafValues>
            7.4933332204818726e-01 -9.9764041602611542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 -1.2943882495164871e-02</internalNodes>
          <leafValues>
            5.6684970855712891e-01 -1.0330936312675476e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 1.3041432946920395e-02</internalNodes>
          <leafValues>
            -1.5669170022010803e-01 4.4401118159294128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 -1.7910127062350512e-03</internalNodes>
          <leafValues>
            -5.9111958742141724e-01 1.1568948626518250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 -4.5297283679246902e-02</internalNodes>
          <leafValues>
            7.1226203441619873e-01 -1.0081522166728973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 -1.0262705385684967e-02</internalNodes>
          <leafValues>
            4.3523535132408142e-01 -1.8500913679599762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 2.2540941834449768e-02</internalNodes>
          <leafValues>
            1.1615896970033646e-01 -8.6182022094726562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 -9.5442291349172592e-03</internalNodes>
          <leafValues>
            5.8023780584335327e-01 -1.4875490963459015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 5.3472113795578480e-03</internalNodes>
          <leafValues>
            1.0941267013549805e-01 -6.8131071329116821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -1.1731761693954468e-01</internalNodes>
          <leafValues>
            -4.6334949135780334e-01 1.4859056472778320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 4.7563742846250534e-03</internalNodes>
          <leafValues>
            -2.2892495989799500e-01 3.6333453655242920e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 2.9485329985618591e-02</internalNodes>
          <leafValues>
            9.3586146831512451e-02 -6.1119729280471802e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 -5.7657264173030853e-02</internalNodes>
          <leafValues>
            -6.6280567646026611e-01 8.7494216859340668e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 -1.1118689551949501e-02</internalNodes>
          <leafValues>
            4.7366029024124146e-01 -1.1899587512016296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 124 -1.0109888389706612e-02</internalNodes>
          <leafValues>
            4.5258915424346924e-01 -1.2885992228984833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 3.6614891141653061e-02</internalNodes>
          <leafValues>
            1.0156355053186417e-01 -6.3999980688095093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -2.0032238215208054e-02</internalNodes>
          <leafValues>
            2.6181754469871521e-01 -2.3721635341644287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 1.1213146150112152e-01</internalNodes>
          <leafValues>
            -1.8932098150253296e-01 4.9704286456108093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 7.1629181504249573e-02</internalNodes>
          <leafValues>
            -1.7080847918987274e-01 4.9673223495483398e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 1.2978462502360344e-02</internalNodes>
          <leafValues>
            -9.7513690590858459e-02 5.0082463026046753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 -3.7651270627975464e-02</internalNodes>
          <leafValues>
            -7.4746990203857422e-01 8.8067546486854553e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -1.3602470979094505e-02</internalNodes>
          <leafValues>
            1.7335307598114014e-01 -3.3156648278236389e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 2.0809811539947987e-03</internalNodes>
          <leafValues>
            1.6871006786823273e-01 -3.5853168368339539e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 -1.3809932395815849e-02</internalNodes>
          <leafValues>
            4.5763540267944336e-01 -1.5565976500511169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 3.8997759111225605e-03</internalNodes>
          <leafValues>
            9.8444439470767975e-02 -6.7140126228332520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 7.0386324077844620e-03</internalNodes>
          <leafValues>
            8.8658638298511505e-02 -5.7934063673019409e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 -2.9340572655200958e-02</internalNodes>
          <leafValues>
            7.0190453529357910e-01 -9.1037034988403320e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 1.4470311813056469e-02</internalNodes>
          <leafValues>
            -8.5486575961112976e-02 6.4649420976638794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 1.3512182049453259e-02</internalNodes>
          <leafValues>
            -1.8203625082969666e-01 3.2330933213233948e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>43</maxWeakCount>
      <stageThreshold>-1.3913547992706299e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 139 -1.9866949878633022e-03</internalNodes>
          <leafValues>
            4.5390999317169189e-01 -4.5530146360397339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 -6.0141123831272125e-02</internalNodes>
          <leafValues>
            3.9167776703834534e-01 -3.7235742807388306e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 1.7669305205345154e-02</internalNodes>
          <leafValues>
            -2.0754593610763550e-01 5.4490029811859131e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 -6.0628624632954597e-03</internalNodes>
          <leafValues>
            -4.4690859317779541e-01 1.7682744562625885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 2.0398877561092377e-02</internalNodes>
          <leafValues>
            -1.2172519415616989e-01 6.6558349132537842e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 9.8236752673983574e-03</internalNodes>
          <leafValues>
            -2.1857376396656036e-01 3.9848020672798157e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 1.2273360043764114e-02</internalNodes>
          <leafValues>
            -1.7133133113384247e-01 4.3777388334274292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 4.5529894530773163e-02</internalNodes>
          <leafValues>
            1.3526748120784760e-01 -6.7131167650222778e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 1.6032757237553596e-02</internalNodes>
          <leafValues>
            -1.3226510584354401e-01 6.9587934017181396e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 2.1360120736062527e-03</internalNodes>
          <leafValues>
            1.1063577234745026e-01 -7.1444833278656006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 5.7562971487641335e-03</internalNodes>
          <leafValues>
            -2.9844492673873901e-01 3.4225279092788696e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -4.1195042431354523e-02</internalNodes>
          <leafValues>
            -7.7569699287414551e-01 9.3917183578014374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 -1.7688609659671783e-02</internalNodes>
          <leafValues>
            5.9537333250045776e-01 -1.3645344972610474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 7.0683270692825317e-02</internalNodes>
          <leafValues>
            -1.3894110918045044e-01 5.1229697465896606e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 -3.3854972571134567e-02</internalNodes>
          <leafValues>
            4.7247743606567383e-01 -1.5376611053943634e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 -2.6465805713087320e-03</internalNodes>
          <leafValues>
            -6.4547872543334961e-01 1.2922339141368866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -1.2953211553394794e-02</internalNodes>
          <leafValues>
            6.0435420274734497e-01 -1.2790536880493164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 2.7947127819061279e-02</internalNodes>
          <leafValues>
            1.0126145184040070e-01 -7.4812847375869751e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 6.1352103948593140e-02</internalNodes>
          <leafValues>
            -1.5087604522705078e-01 4.6054887771606445e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 1.1850887909531593e-02</internalNodes>
          <leafValues>
            -9.6782267093658447e-02 5.5880403518676758e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 1.8001871649175882e-03</internalNodes>
          <leafValues>
            9.8880246281623840e-02 -6.7714995145797729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 -1.1129037477076054e-02</internalNodes>
          <leafValues>
            3.5120242834091187e-01 -2.3239548504352570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -1.7996488139033318e-02</internalNodes>
          <leafValues>
            7.0046365261077881e-01 -9.6939265727996826e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -9.3556223437190056e-03</internalNodes>
          <leafValues>
            1.4580161869525909e-01 -5.5582106113433838e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 1.2009963393211365e-02</internalNodes>
          <leafValues>
            -1.6185589134693146e-01 3.7656098604202271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -3.2278582453727722e-02</internalNodes>
          <leafValues>
            -7.9166352748870850e-01 8.2219108939170837e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 -8.7578194215893745e-03</internalNodes>
          <leafValues>
            5.1320636272430420e-01 -1.3111893832683563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 2.2148522548377514e-03</internalNodes>
          <leafValues>
            1.2715083360671997e-01 -4.9933367967605591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 1.9887462258338928e-03</internalNodes>
          <leafValues>
            -2.6228979229927063e-01 3.0467346310615540e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 4.4568805024027824e-03</internalNodes>
          <leafValues>
            -1.8430711328983307e-01 3.8650667667388916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 3.8772974163293839e-02</internalNodes>
          <leafValues>
            -1.6895680129528046e-01 3.5302537679672241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -1.2414965312927961e-03</internalNodes>
          <leafValues>
            -4.9682319164276123e-01 1.1580739915370941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 -6.7888740450143814e-03</internalNodes>
          <leafValues>
            4.5167508721351624e-01 -1.3941864669322968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -2.8634857386350632e-02</internalNodes>
          <leafValues>
            -7.7445769309997559e-01 8.0162040889263153e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 6.5801716409623623e-03</internalNodes>
          <leafValues>
            -2.5475379824638367e-01 2.4651253223419189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 2.0341549068689346e-02</internalNodes>
          <leafValues>
            9.3293078243732452e-02 -6.7327684164047241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 5.7498086243867874e-03</internalNodes>
          <leafValues>
            -2.0654924213886261e-01 2.6599413156509399e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 -6.6111632622778416e-04</internalNodes>
          <leafValues>
            -5.2473837137222290e-01 1.0754992812871933e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -7.6137721771374345e-04</internalNodes>
          <leafValues>
            2.1062491834163666e-01 -2.5834032893180847e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 5.2594892680644989e-02</internalNodes>
          <leafValues>
            -1.0821741074323654e-01 6.6103667020797729e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 2.2070303559303284e-01</internalNodes>
          <leafValues>
            1.0263485461473465e-01 -6.6298371553421021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 3.1422324478626251e-02</internalNodes>
          <leafValues>
            -1.0758104920387268e-01 5.5043733119964600e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -3.0434366315603256e-02</internalNodes>
          <leafValues>
            -8.6520630121231079e-01 7.0714585483074188e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>45</maxWeakCount>
      <stageThreshold>-1.3639076948165894e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 181 -4.5185577124357224e-02</internalNodes>
          <leafValues>
            4.8346111178398132e-01 -5.0745034217834473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 -7.4338270351290703e-03</internalNodes>
          <leafValues>
            6.1049622297286987e-01 -1.8646703660488129e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 -1.3349682092666626e-02</internalNodes>
          <leafValues>
            3.9968952536582947e-01 -1.9302158057689667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 2.9595740139484406e-02</internalNodes>
          <leafValues>
            7.0309676229953766e-02 -7.0688241720199585e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 6.3337234314531088e-04</internalNodes>
          <leafValues>
            1.7838948965072632e-01 -5.5521744489669800e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 4.2288042604923248e-02</internalNodes>
          <leafValues>
            7.3097236454486847e-02 -6.1922436952590942e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -2.2993002086877823e-02</internalNodes>
          <leafValues>
            -6.4916205406188965e-01 9.5115520060062408e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 1.7617331817746162e-02</internalNodes>
          <leafValues>
            -1.2153358757495880e-01 6.1140918731689453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 2.4071710649877787e-03</internalNodes>
          <leafValues>
            9.7861528396606445e-02 -7.1372187137603760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 -1.2749239802360535e-02</internalNodes>
          <leafValues>
            3.6544001102447510e-01 -1.7770114541053772e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 1.0192111134529114e-01</internalNodes>
          <leafValues>
            -1.0832693427801132e-01 6.0161978006362915e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 1.9167922437191010e-02</internalNodes>
          <leafValues>
            -8.2397118210792542e-02 6.6779929399490356e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 -6.9706221111118793e-03</internalNodes>
          <leafValues>
            4.5329910516738892e-01 -1.3703070580959320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 5.0580762326717377e-03</internalNodes>
          <leafValues>
            8.3339601755142212e-02 -7.6490157842636108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 1.9475333392620087e-02</internalNodes>
          <leafValues>
            7.5650490820407867e-02 -5.9633904695510864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 196 -1.2882704846560955e-02</internalNodes>
          <leafValues>
            5.2969843149185181e-01 -1.1211464554071426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 7.7472835779190063e-02</internalNodes>
          <leafValues>
            -6.6795960068702698e-02 8.8066422939300537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 3.5459481179714203e-02</internalNodes>
          <leafValues>
            1.0489746183156967e-01 -7.6402324438095093e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 1.2838672846555710e-02</internalNodes>
          <leafValues>
            -3.8076639175415039e-01 1.4812281727790833e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 -3.0646460130810738e-02</internalNodes>
          <leafValues>
            4.7890827059745789e-01 -1.3292250037193298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 9.5566315576434135e-04</internalNodes>
          <leafValues>
            9.4513513147830963e-02 -6.6842836141586304e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 -3.7647332064807415e-03</internalNodes>
          <leafValues>
            -6.6248464584350586e-01 6.8399511277675629e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 9.9111944437026978e-03</internalNodes>
          <leafValues>
            -9.9218226969242096e-02 6.2283068895339966e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 -9.7555834800004959e-03</internalNodes>
          <leafValues>
            3.5344666242599487e-01 -2.1058323979377747e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 8.4685552865266800e-03</internalNodes>
          <leafValues>
            -1.1984290182590485e-01 6.3247889280319214e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 -4.6673128381371498e-03</internalNodes>
          <leafValues>
            -6.0065567493438721e-01 1.0457242280244827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 6.4765006303787231e-02</internalNodes>
          <leafValues>
            -9.4618752598762512e-02 5.7604551315307617e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -5.6839231401681900e-03</internalNodes>
          <leafValues>
            5.1498079299926758e-01 -1.1155489832162857e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 4.4064549729228020e-03</internalNodes>
          <leafValues>
            -1.9096966087818146e-01 2.9959446191787720e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 -5.3181700408458710e-02</internalNodes>
          <leafValues>
            5.1925283670425415e-01 -1.0571739077568054e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -3.5662569105625153e-02</internalNodes>
          <leafValues>
            -8.3674442768096924e-01 6.4938187599182129e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 5.9141488745808601e-03</internalNodes>
          <leafValues>
            -1.6791249811649323e-01 3.1316542625427246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 3.6931719630956650e-02</internalNodes>
          <leafValues>
            8.1148475408554077e-02 -6.7076432704925537e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 -7.6684191823005676e-02</internalNodes>
          <leafValues>
            -8.4883999824523926e-01 6.7688599228858948e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 9.5834247767925262e-02</internalNodes>
          <leafValues>
            -8.5283517837524414e-02 7.5220489501953125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 4.4812019914388657e-03</internalNodes>
          <leafValues>
            1.0949456691741943e-01 -6.1719769239425659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 2.8716898523271084e-03</internalNodes>
          <leafValues>
            1.2648431956768036e-01 -4.2929169535636902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 -7.8106420114636421e-03</internalNodes>
          <leafValues>
            2.5347244739532471e-01 -2.0923599600791931e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 -1.4192383736371994e-02</internalNodes>
          <leafValues>
            5.0989598035812378e-01 -9.6157088875770569e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 2.2544708102941513e-02</internalNodes>
          <leafValues>
            -1.8884402513504028e-01 2.7371805906295776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 -9.5347268506884575e-04</internalNodes>
          <leafValues>
            -3.5819387435913086e-01 1.5592719614505768e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 9.1818524524569511e-03</internalNodes>
          <leafValues>
            -1.1846414208412170e-01 4.6904391050338745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 -7.6860305853188038e-03</internalNodes>
          <leafValues>
            4.4870853424072266e-01 -1.2208887189626694e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 -5.7934587821364403e-03</internalNodes>
          <leafValues>
            3.5135254263877869e-01 -1.8491299450397491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -1.2983127497136593e-02</internalNodes>
          <leafValues>
            5.8242213726043701e-01 -9.4929002225399017e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>53</maxWeakCount>
      <stageThreshold>-1.3147084712982178e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 225 -5.6204073131084442e-02</internalNodes>
          <leafValues>
            5.0751072168350220e-01 -2.8123077750205994e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -1.2024434283375740e-02</internalNodes>
          <leafValues>
            5.2861791849136353e-01 -1.7436169087886810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 -2.0529890432953835e-02</internalNodes>
          <leafValues>
            4.6557372808456421e-01 -2.1925000846385956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -5.9757949784398079e-03</internalNodes>
          <leafValues>
            5.2559548616409302e-01 -1.8262928724288940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 1.3899919576942921e-03</internalNodes>
          <leafValues>
            -3.0747658014297485e-01 2.2927881777286530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 -1.7445911653339863e-03</internalNodes>
          <leafValues>
            -5.9300214052200317e-01 8.7626710534095764e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 -1.7172697931528091e-02</internalNodes>
          <leafValues>
            -6.7345076799392700e-01 8.9627444744110107e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 1.2534336186945438e-02</internalNodes>
          <leafValues>
            7.1192584931850433e-02 -6.7939066886901855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 7.2707399725914001e-02</internalNodes>
          <leafValues>
            7.8819721937179565e-02 -6.3305425643920898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 -1.3423967175185680e-02</internalNodes>
          <leafValues>
            5.2387166023254395e-01 -1.0659915208816528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 1.1495471000671387e-02</internalNodes>
          <leafValues>
            -1.8461832404136658e-01 4.0838122367858887e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -1.1404443532228470e-02</internalNodes>
          <leafValues>
            -6.9422668218612671e-01 9.4092823565006256e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 -6.3538611866533756e-03</internalNodes>
          <leafValues>
            1.6531217098236084e-01 -3.0931696295738220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 5.2525348961353302e-02</internalNodes>
          <leafValues>
            5.9946168214082718e-02 -6.9119691848754883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -1.2773539870977402e-02</internalNodes>
          <leafValues>
            -6.3006985187530518e-01 6.9704219698905945e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 -2.9053036123514175e-02</internalNodes>
          <leafValues>
            3.8142588734626770e-01 -1.3175673782825470e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 -3.4659177064895630e-02</internalNodes>
          <leafValues>
            1.2664668262004852e-01 -4.3711867928504944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 1.0800988972187042e-01</internalNodes>
          <leafValues>
            5.9345867484807968e-02 -7.4563109874725342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 1.4564724266529083e-01</internalNodes>
          <leafValues>
            -1.1761652678251266e-01 4.9378338456153870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 -7.0056721568107605e-02</internalNodes>
          <leafValues>
            -5.4611647129058838e-01 9.4410881400108337e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 -2.3807333782315254e-03</internalNodes>
          <leafValues>
            1.7375551164150238e-01 -2.9681769013404846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 4.2520232498645782e-02</internalNodes>
          <leafValues>
            -1.3027824461460114e-01 4.5897561311721802e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -9.9872574210166931e-03</internalNodes>
          <leafValues>
            4.5695418119430542e-01 -1.0305845737457275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 7.3803409934043884e-02</internalNodes>
          <leafValues>
            1.2020584195852280e-01 -4.5034778118133545e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -6.5253395587205887e-04</internalNodes>
          <leafValues>
            1.8409536778926849e-01 -3.6191946268081665e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 1.0468764230608940e-03</internalNodes>
          <leafValues>
            1.2904325127601624e-01 -3.7266927957534790e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -3.1469329260289669e-03</internalNodes>
          <leafValues>
            -7.1355378627777100e-01 6.1418451368808746e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -1.9199268426746130e-03</internalNodes>
          <leafValues>
            -6.0586148500442505e-01 5.6753564625978470e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 -2.9536299407482147e-02</internalNodes>
          <leafValues>
            -8.2557386159896851e-01 4.3081905692815781e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 -4.8546135425567627e-02</internalNodes>
          <leafValues>
            -7.6130735874176025e-01 5.8899488300085068e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 -6.7957313731312752e-03</internalNodes>
          <leafValues>
            4.2433896660804749e-01 -1.1659013479948044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 1.8386416137218475e-02</internalNodes>
          <leafValues>
            -9.8783791065216064e-02 5.6961548328399658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 1.5167777892202139e-03</internalNodes>
          <leafValues>
            9.4941250979900360e-02 -5.9236866235733032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 2.9379960149526596e-02</internalNodes>
          <leafValues>
            4.6310268342494965e-02 -7.8977346420288086e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -3.7429809570312500e-02</internalNodes>
          <leafValues>
            7.0393586158752441e-01 -7.5474999845027924e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 4.4722378253936768e-02</internalNodes>
          <leafValues>
            -5.6519471108913422e-02 5.8735305070877075e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 -3.7837553769350052e-02</internalNodes>
          <leafValues>
            6.8737959861755371e-01 -7.3327876627445221e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 2.7893334627151489e-03</internalNodes>
          <leafValues>
            -1.4552235603332520e-01 2.7131620049476624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 1.1480352282524109e-01</internalNodes>
          <leafValues>
            5.9253863990306854e-02 -7.4135267734527588e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 -6.6891806200146675e-03</internalNodes>
          <leafValues>
            2.3971003293991089e-01 -1.8793490529060364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 3.4693747758865356e-02</internalNodes>
          <leafValues>
            7.3011398315429688e-02 -6.6427189111709595e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 -1.7787620890885592e-03</internalNodes>
          <leafValues>
            1.3962918519973755e-01 -3.3157896995544434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 -3.9163287729024887e-02</internalNodes>
          <leafValues>
            -6.4628440141677856e-01 7.0126421749591827e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 7.8233536332845688e-03</internalNodes>
          <leafValues>
            -2.0651468634605408e-01 3.6036571860313416e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 7.4351191520690918e-02</internalNodes>
          <leafValues>
            -1.0985156893730164e-01 4.5283007621765137e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 -1.2592851184308529e-02</internalNodes>
          <leafValues>
            3.0222079157829285e-01 -1.9612628221511841e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 5.0853369757533073e-03</internalNodes>
          <leafValues>
            -3.7142425775527954e-01 1.1416596919298172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 -8.9318584650754929e-03</internalNodes>
          <leafValues>
            5.3840714693069458e-01 -9.7152963280677795e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 6.6356569528579712e-02</internalNodes>
          <leafValues>
            6.7932419478893280e-02 -8.7300795316696167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 2.0707119256258011e-03</internalNodes>
          <leafValues>
            8.5823886096477509e-02 -4.6337118744850159e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 3.9896968752145767e-02</internalNodes>
          <leafValues>
            -8.5960328578948975e-02 6.0558384656906128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 -1.8837064504623413e-02</internalNodes>
          <leafValues>
            -8.3778876066207886e-01 6.0744971036911011e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 3.2718718051910400e-02</internalNodes>
          <leafValues>
            5.7323548942804337e-02 -6.4033985137939453e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>59</maxWeakCount>
      <stageThreshold>-1.3003706932067871e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 275 1.0376729071140289e-02</internalNodes>
          <leafValues>
            -3.5254359245300293e-01 4.7226890921592712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 2.5655535981059074e-02</internalNodes>
          <leafValues>
            -1.5869925916194916e-01 5.4332864284515381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 9.4888347666710615e-04</internalNodes>
          <leafValues>
            1.7506085336208344e-01 -4.0119940042495728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 -1.5303816646337509e-02</internalNodes>
          <leafValues>
            7.2957575321197510e-01 -8.8832572102546692e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 1.3748007826507092e-02</internalNodes>
          <leafValues>
            -1.5916614234447479e-01 4.2130929231643677e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 8.1241142470389605e-04</internalNodes>
          <leafValues>
            2.3218970000743866e-01 -3.2529497146606445e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 2.2275758907198906e-02</internalNodes>
          <leafValues>
            9.4656571745872498e-02 -8.1802612543106079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 1.5901291742920876e-02</internalNodes>
          <leafValues>
            -1.0542501509189606e-01 5.1081895828247070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 -4.1161682456731796e-03</internalNodes>
          <leafValues>
            3.0127647519111633e-01 -1.8610450625419617e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 2.7159253135323524e-02</internalNodes>
          <leafValues>
            -1.3150469958782196e-01 4.7617143392562866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 1.1117968708276749e-02</internalNodes>
          <leafValues>
            -1.2809401750564575e-01 4.2489552497863770e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 -6.7169917747378349e-03</internalNodes>
          <leafValues>
            4.0021800994873047e-01 -1.3796094059944153e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 -7.1615897119045258e-02</internalNodes>
          <leafValues>
            -7.4374443292617798e-01 7.5572088360786438e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 -1.3678426621481776e-03</internalNodes>
          <leafValues>
            1.7332038283348083e-01 -3.2522949576377869e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -1.7082910984754562e-02</internalNodes>
          <leafValues>
            5.9579509496688843e-01 -8.1549592316150665e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 1.5366589650511742e-03</internalNodes>
          <leafValues>
            8.8143900036811829e-02 -5.6867635250091553e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -1.1192201636731625e-02</internalNodes>
          <leafValues>
            4.2979052662849426e-01 -1.1268624663352966e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 2.6718810200691223e-02</internalNodes>
          <leafValues>
            6.3242338597774506e-02 -7.9296141862869263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 9.7368296701461077e-04</internalNodes>
          <leafValues>
            1.7275296151638031e-01 -3.1915050745010376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 294 -9.1381091624498367e-03</internalNodes>
          <leafValues>
            4.7707977890968323e-01 -1.1857666075229645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -7.1566645056009293e-03</internalNodes>
          <leafValues>
            5.5174446105957031e-01 -7.5091317296028137e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 -1.3540929649025202e-03</internalNodes>
          <leafValues>
            -4.4911327958106995e-01 9.8884776234626770e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 2.3258659988641739e-02</internalNodes>
          <leafValues>
            -1.3693821430206299e-01 3.2823389768600464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 -2.0556444302201271e-02</internalNodes>
          <leafValues>
            -5.9360623359680176e-01 7.7908709645271301e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 1.4871045947074890e-02</internalNodes>
          <leafValues>
            4.2386129498481750e-02 -7.9414445161819458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -1.1911975219845772e-02</internalNodes>
          <leafValues>
            4.7983720898628235e-01 -9.1059155762195587e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 -1.0544601827859879e-02</internalNodes>
          <leafValues>
            3.3322840929031372e-01 -1.3035534322261810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 1.1296462267637253e-02</internalNodes>
          <leafValues>
            9.6299111843109131e-02 -4.1883152723312378e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 -7.8039858490228653e-03</internalNodes>
          <leafValues>
            2.8705543279647827e-01 -1.4649783074855804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 1.1344579979777336e-02</internalNodes>
          <leafValues>
            -1.7945934832096100e-01 3.2277330756187439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 7.7020679600536823e-04</internalNodes>
          <leafValues>
            7.8580066561698914e-02 -6.1603498458862305e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 1.9966992549598217e-03</internalNodes>
          <leafValues>
            6.9619007408618927e-02 -5.7159674167633057e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 -2.8165385127067566e-02</internalNodes>
          <leafValues>
            -7.3424017429351807e-01 6.0752674937248230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 3.4852974116802216e-02</internalNodes>
          <leafValues>
            -9.5829874277114868e-02 4.6229898929595947e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 1.8908137455582619e-02</internalNodes>
          <leafValues>
            -9.4795025885105133e-02 4.0537402033805847e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 -2.6356894522905350e-02</internalNodes>
          <leafValues>
            -5.4845547676086426e-01 6.7297466099262238e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 1.4882648363709450e-02</internalNodes>
          <leafValues>
            -1.3877312839031219e-01 3.4006702899932861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 -2.8512081131339073e-02</internalNodes>
          <leafValues>
            4.0052044391632080e-01 -1.1085709929466248e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 -2.5271873921155930e-02</internalNodes>
          <leafValues>
            -8.3462595939636230e-01 6.1131935566663742e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 4.2322631925344467e-03</internalNodes>
          <leafValues>
            -1.8829792737960815e-01 2.3325668275356293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 5.6675337255001068e-03</internalNodes>
          <leafValues>
            -2.4216878414154053e-01 2.6170760393142700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 2.3686762899160385e-02</internalNodes>
          <leafValues>
            -1.1023183166980743e-01 4.5779392123222351e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 2.7753159403800964e-02</internalNodes>
          <leafValues>
            1.0280080139636993e-01 -5.5092400312423706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 -9.6031827852129936e-03</internalNodes>
          <leafValues>
            3.5966864228248596e-01 -1.4122152328491211e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 -6.7269685678184032e-03</internalNodes>
          <leafValues>
            -6.2981379032135010e-01 8.1623919308185577e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -3.0097987502813339e-02</internalNodes>
          <leafValues>
            1.9202624261379242e-01 -2.6755812764167786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 7.6776319183409214e-03</internalNodes>
          <leafValues>
            -1.4211085438728333e-01 3.1857600808143616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 -3.4643728286027908e-03</internalNodes>
          <leafValues>
            -4.4845509529113770e-01 9.3617722392082214e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 1.4565143734216690e-02</internalNodes>
          <leafValues>
            -1.4357522130012512e-01 2.9469054937362671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -5.4624766111373901e-02</internalNodes>
          <leafValues>
            -7.3248291015625000e-01 6.8361565470695496e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -1.2290153652429581e-02</internalNodes>
          <leafValues>
            1.6775821149349213e-01 -3.4331446886062622e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 -3.1130970455706120e-04</internalNodes>
          <leafValues>
            -2.2744175791740417e-01 1.9348093867301941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 -1.1313035152852535e-02</internalNodes>
          <leafValues>
            7.4443441629409790e-01 -5.7572610676288605e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 6.2506003305315971e-03</internalNodes>
          <leafValues>
            8.2881622016429901e-02 -5.6714558601379395e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 8.5177868604660034e-03</internalNodes>
          <leafValues>
            -1.1657286435365677e-01 3.6636087298393250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -1.0789038613438606e-02</internalNodes>
          <leafValues>
            -6.0967445373535156e-01 6.9699525833129883e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -1.6587087884545326e-02</internalNodes>
          <leafValues>
            -6.5710461139678955e-01 5.2830606698989868e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 8.5765849798917770e-03</internalNodes>
          <leafValues>
            -9.0693868696689606e-02 4.6849656105041504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 3.6606959998607635e-02</internalNodes>
          <leafValues>
            6.0099672526121140e-02 -8.1176394224166870e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>58</maxWeakCount>
      <stageThreshold>-1.1638779640197754e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 333 -1.6600264236330986e-02</internalNodes>
          <leafValues>
            5.0619685649871826e-01 -2.9544538259506226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -1.8593139946460724e-02</internalNodes>
          <leafValues>
            3.0294919013977051e-01 -3.1061828136444092e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -1.9521054346114397e-03</internalNodes>
          <leafValues>
            2.2071994841098785e-01 -3.8364452123641968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 -1.2699916958808899e-02</internalNodes>
          <leafValues>
            -5.4476010799407959e-01 1.1851020157337189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 -1.1382303200662136e-03</internalNodes>
          <leafValues>
            -6.2531930208206177e-01 7.9979538917541504e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 5.9629376977682114e-02</internalNodes>
          <leafValues>
            -1.3219389319419861e-01 3.9767551422119141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 4.2385524138808250e-03</internalNodes>
          <leafValues>
            -1.2454832345247269e-01 5.1671314239501953e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 -5.2074365317821503e-02</internalNodes>
          <leafValues>
            -5.1062512397766113e-01 6.8618059158325195e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 1.5261656045913696e-01</internalNodes>
          <leafValues>
            5.4434988647699356e-02 -7.6595187187194824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 1.7528843134641647e-02</internalNodes>
          <leafValues>
            -1.0578782856464386e-01 4.5631361007690430e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 1.1748344637453556e-02</internalNodes>
          <leafValues>
            -1.4982366561889648e-01 3.4520891308784485e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 -2.9922933317720890e-03</internalNodes>
          <leafValues>
            -4.4416806101799011e-01 1.1897470057010651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 7.0812241174280643e-03</internalNodes>
          <leafValues>
            4.3480381369590759e-02 -7.0473295450210571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 1.5240944921970367e-03</internalNodes>
          <leafValues>
            5.8224059641361237e-02 -6.7639285326004028e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 2.4630448315292597e-03</internalNodes>
          <leafValues>
            -8.8951885700225830e-02 5.6386166810989380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -2.2959047928452492e-03</internalNodes>
          <leafValues>
            5.4473018646240234e-01 -7.8987389802932739e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 1.9280925393104553e-02</internalNodes>
          <leafValues>
            -1.4040009677410126e-01 4.2600986361503601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -3.4850127995014191e-02</internalNodes>
          <leafValues>
            -7.6971894502639771e-01 6.1924375593662262e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 1.7420001327991486e-02</internalNodes>
          <leafValues>
            4.3955840170383453e-02 -7.5522798299789429e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -5.0863008946180344e-03</internalNodes>
          <leafValues>
            -3.6190503835678101e-01 1.1250765621662140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 1.3076797127723694e-02</internalNodes>
          <leafValues>
            -2.7085998654365540e-01 1.4745861291885376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 -8.0450579524040222e-02</internalNodes>
          <leafValues>
            -6.5039795637130737e-01 6.8297319114208221e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 -6.1094149947166443e-02</internalNodes>
          <leafValues>
            -7.7327150106430054e-01 4.9088966101408005e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 -6.9958036765456200e-03</internalNodes>
          <leafValues>
            2.9794737696647644e-01 -1.5571843087673187e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 -1.1450250167399645e-03</internalNodes>
          <leafValues>
            -4.0660497546195984e-01 1.1071234941482544e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 1.7539974069222808e-03</internalNodes>
          <leafValues>
            2.9031622409820557e-01 -1.4475695788860321e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 1.1441895738244057e-02</internalNodes>
          <leafValues>
            -1.2685239315032959e-01 3.6175611615180969e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 9.8201748915016651e-04</internalNodes>
          <leafValues>
            -3.2166162133216858e-01 1.7644517123699188e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 5.3929626941680908e-02</internalNodes>
          <leafValues>
            7.1250252425670624e-02 -6.7678344249725342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 -3.8291018456220627e-02</internalNodes>
          <leafValues>
            -8.2344347238540649e-01 5.3584136068820953e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 -5.8485779911279678e-02</internalNodes>
          <leafValues>
            3.8561588525772095e-01 -1.3998061418533325e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 -7.2543751448392868e-03</internalNodes>
          <leafValues>
            -3.4555158019065857e-01 1.4822112023830414e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 2.6612583547830582e-02</internalNodes>
          <leafValues>
            5.5625535547733307e-02 -6.0806757211685181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 1.5082742087543011e-02</internalNodes>
          <leafValues>
            -7.8114077448844910e-02 5.1500070095062256e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 1.9811838865280151e-02</internalNodes>
          <leafValues>
            -4.7152433544397354e-02 7.3581606149673462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -1.1900509893894196e-01</internalNodes>
          <leafValues>
            2.6098826527595520e-01 -1.7205443978309631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 -8.7912166491150856e-03</internalNodes>
          <leafValues>
            4.0574440360069275e-01 -1.3510487973690033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 1.8872048705816269e-02</internalNodes>
          <leafValues>
            9.9788628518581390e-02 -4.1780352592468262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 -8.5603017359972000e-03</internalNodes>
          <leafValues>
            2.3042172193527222e-01 -1.4869457483291626e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 2.4494839832186699e-02</internalNodes>
          <leafValues>
            -1.2352290004491806e-01 3.3946508169174194e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 9.1846827417612076e-03</internalNodes>
          <leafValues>
            -1.1180188506841660e-01 3.3911114931106567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -7.9860463738441467e-03</internalNodes>
          <leafValues>
            3.3574762940406799e-01 -1.2669003009796143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 3.4827336668968201e-02</internalNodes>
          <leafValues>
            5.6639701128005981e-02 -7.5870966911315918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 1.1873306706547737e-02</internalNodes>
          <leafValues>
            4.8259079456329346e-02 -6.0179865360260010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 -1.4622192829847336e-03</internalNodes>
          <leafValues>
            1.3297876715660095e-01 -2.6323777437210083e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 -1.6511553898453712e-02</internalNodes>
          <leafValues>
            -4.8407819867134094e-01 7.9195030033588409e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 5.5887931957840919e-03</internalNodes>
          <leafValues>
            -1.3000991940498352e-01 3.5973823070526123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 1.5083258040249348e-03</internalNodes>
          <leafValues>
            8.0392450094223022e-02 -5.1232856512069702e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 -3.6213472485542297e-02</internalNodes>
          <leafValues>
            -7.5264650583267212e-01 5.1088150590658188e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 -2.0399093627929688e-03</internalNodes>
          <leafValues>
            -5.2690529823303223e-01 5.9062886983156204e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 7.8072184696793556e-03</internalNodes>
          <leafValues>
            -1.1449912190437317e-01 3.1956863403320312e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 -6.0601554811000824e-02</internalNodes>
          <leafValues>
            -7.2050899267196655e-01 5.8086991310119629e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 8.3741359412670135e-03</internalNodes>
          <leafValues>
            6.8113073706626892e-02 -5.9631317853927612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 2.3778276517987251e-03</internalNodes>
          <leafValues>
            -1.7305208742618561e-01 2.0152863860130310e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -7.7010974287986755e-02</internalNodes>
          <leafValues>
            -7.9919028282165527e-01 4.8123374581336975e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 1.5228797681629658e-02</internalNodes>
          <leafValues>
            6.3182532787322998e-02 -6.3542938232421875e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 -8.9484583586454391e-03</internalNodes>
          <leafValues>
            2.8935822844505310e-01 -1.7057947814464569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 -2.1760095842182636e-03</internalNodes>
          <leafValues>
            1.2397225946187973e-01 -3.0974546074867249e-01</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          3 6 14 16 -1.</_>
        <_>
          3 10 14 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 17 16 -1.</_>
        <_>
          4 15 17 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 2 4 24 -1.</_>
        <_>
          9 14 4 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 3 2 -1.</_>
        <_>
          9 14 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 2 8 24 -1.</_>
        <_>
          3 14 8 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 12 18 -1.</_>
        <_>
          5 6 6 9 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 11 2 -1.</_>
        <_>
          6 6 11 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 20 6 -1.</_>
        <_>
          5 2 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 1 6 2.</_>
        <_>
          10 12 1 6 -1.</_>
        <_>
          8 12 1 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 4 6 20 -1.</_>
        <_>
          3 14 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 12 6 -1.</_>
        <_>
          9 15 6 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 3 5 -1.</_>
        <_>
          8 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 9 14 -1.</_>
        <_>
          12 16 9 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 2 15 -1.</_>
        <_>
          17 9 1 15 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 4 24 -1.</_>
        <_>
          9 16 4 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 3 5 -1.</_>
        <_>
          7 13 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 4 10 -1.</_>
        <_>
          3 9 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 10 3 2.</_>
        <_>
          7 19 10 3 -1.</_>
        <_>
          7 19 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 3 5 -1.</_>
        <_>
          9 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 3 7 -1.</_>
        <_>
          8 11 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 3 5 -1.</_>
        <_>
          7 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 15 9 3 2.</_>
        <_>
          9 6 9 3 -1.</_>
        <_>
          5 6 9 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 13 3 -1.</_>
        <_>
          1 13 13 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 3 6 -1.</_>
        <_>
          6 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 5 15 23 2.</_>
        <_>
          6 5 15 23 -1.</_>
        <_>
          0 5 15 23 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 12 1 2.</_>
        <_>
          0 4 12 1 -1.</_>
        <_>
          6 10 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 6 5 -1.</_>
        <_>
          12 13 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 12 3 4 -1.</_>
        <_>
          10 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 21 10 4 -1.</_>
        <_>
          16 25 5 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 24 20 1 -1.</_>
        <_>
          6 24 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 4 6 -1.</_>
        <_>
          6 11 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 18 22 -1.</_>
        <_>
          3 3 9 11 2.</_>
        <_>
          12 14 9 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 6 7 -1.</_>
        <_>
          3 17 6 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 14 24 -1.</_>
        <_>
          1 1 7 12 2.</_>
        <_>
          8 13 7 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 8 8 -1.</_>
        <_>
          9 10 8 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 3 15 4 -1.</_>
        <_>
          4 3 15 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 13 4 12 -1.</_>
        <_>
          16 13 2 6 2.</_>
        <_>
          18 19 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 4 12 -1.</_>
        <_>
          16 14 2 6 2.</_>
        <_>
          18 20 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 3 5 -1.</_>
        <_>
          12 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 12 2 -1.</_>
        <_>
          5 6 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 13 1 3 -1.</_>
        <_>
          13 14 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 3 5 -1.</_>
        <_>
          14 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 3 6 -1.</_>
        <_>
          15 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 19 18 4 -1.</_>
        <_>
          1 5 9 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 6 -1.</_>
        <_>
          11 11 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 12 2 -1.</_>
        <_>
          7 10 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 11 4 5 -1.</_>
        <_>
          7 11 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 23 3 5 2.</_>
        <_>
          18 23 3 5 -1.</_>
        <_>
          0 23 3 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 19 4 3 2.</_>
        <_>
          10 16 4 3 -1.</_>
        <_>
          2 22 4 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 12 9 -1.</_>
        <_>
          12 8 6 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 4 11 8 -1.</_>
        <_>
          8 4 11 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 7 3 18 -1.</_>
        <_>
          5 16 3 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 10 6 -1.</_>
        <_>
          9 5 10 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 13 2 6 -1.</_>
        <_>
          8 13 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 7 8 -1.</_>
        <_>
          9 11 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 3 4 -1.</_>
        <_>
          6 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 20 4 8 -1.</_>
        <_>
          6 14 4 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 8 22 -1.</_>
        <_>
          4 3 4 22 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 5 4 2.</_>
        <_>
          15 0 5 4 -1.</_>
        <_>
          1 0 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 19 4 3 -1.</_>
        <_>
          18 20 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 20 10 4 -1.</_>
        <_>
          2 12 5 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 6 14 -1.</_>
        <_>
          12 17 6 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 7 7 -1.</_>
        <_>
          12 8 7 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 15 8 2.</_>
        <_>
          6 0 15 8 -1.</_>
        <_>
          0 18 15 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 16 10 6 -1.</_>
        <_>
          11 16 5 3 2.</_>
        <_>
          16 19 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 4 5 -1.</_>
        <_>
          5 1 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 12 3 3 -1.</_>
        <_>
          12 12 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 3 9 -1.</_>
        <_>
          14 9 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 2 4 -1.</_>
        <_>
          11 12 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 6 9 -1.</_>
        <_>
          12 5 2 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 5 2 20 -1.</_>
        <_>
          20 15 1 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 5 26 -1.</_>
        <_>
          10 14 5 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 9 8 -1.</_>
        <_>
          10 11 9 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 13 3 3 -1.</_>
        <_>
          7 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 6 16 -1.</_>
        <_>
          2 13 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 4 10 -1.</_>
        <_>
          13 9 2 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 13 3 3 -1.</_>
        <_>
          8 13 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 6 7 -1.</_>
        <_>
          2 11 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 18 8 8 -1.</_>
        <_>
          13 18 4 4 2.</_>
        <_>
          17 22 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 20 4 2 -1.</_>
        <_>
          6 21 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 18 6 4 -1.</_>
        <_>
          3 19 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 10 4 10 -1.</_>
        <_>
          7 10 2 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 16 26 -1.</_>
        <_>
          4 2 8 13 2.</_>
        <_>
          12 15 8 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 6 14 -1.</_>
        <_>
          18 0 3 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 20 2 -1.</_>
        <_>
          1 7 10 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 1 2 18 -1.</_>
        <_>
          0 1 1 9 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 3 5 -1.</_>
        <_>
          15 11 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 8 17 2.</_>
        <_>
          4 9 8 17 -1.</_>
        <_>
          6 9 8 17 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 16 4 1 -1.</_>
        <_>
          17 17 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 15 15 9 -1.</_>
        <_>
          6 18 5 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 10 6 -1.</_>
        <_>
          6 2 10 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 18 7 6 2.</_>
        <_>
          2 21 7 6 -1.</_>
        <_>
          14 21 7 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 20 8 8 -1.</_>
        <_>
          13 20 4 4 2.</_>
        <_>
          17 24 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 4 4 -1.</_>
        <_>
          5 3 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 17 3 6 -1.</_>
        <_>
          14 19 3 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 2 6 10 -1.</_>
        <_>
          0 2 3 5 2.</_>
        <_>
          3 7 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 3 4 -1.</_>
        <_>
          7 15 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 15 10 9 -1.</_>
        <_>
          0 11 10 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 9 6 -1.</_>
        <_>
          2 8 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 4 10 6 -1.</_>
        <_>
          5 6 10 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 5 14 3 2.</_>
        <_>
          4 9 14 3 -1.</_>
        <_>
          2 1 14 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 1 3 -1.</_>
        <_>
          10 15 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 13 3 4 -1.</_>
        <_>
          8 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 3 6 -1.</_>
        <_>
          6 12 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 7 -1.</_>
        <_>
          14 10 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 9 8 -1.</_>
        <_>
          12 9 3 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 14 1 2 -1.</_>
        <_>
          12 14 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 13 6 4 -1.</_>
        <_>
          9 15 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 22 6 1 -1.</_>
        <_>
          9 22 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 8 4 -1.</_>
        <_>
          8 15 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 4 2 -1.</_>
        <_>
          17 2 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 10 3 7 -1.</_>
        <_>
          15 10 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 3 13 -1.</_>
        <_>
          15 8 1 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 4 2 -1.</_>
        <_>
          7 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 23 20 2 -1.</_>
        <_>
          6 23 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 6 2 -1.</_>
        <_>
          2 0 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 6 6 16 -1.</_>
        <_>
          0 14 6 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 3 3 -1.</_>
        <_>
          4 12 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 9 2 10 -1.</_>
        <_>
          5 18 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 8 14 -1.</_>
        <_>
          4 16 4 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 18 4 8 -1.</_>
        <_>
          0 18 2 4 2.</_>
        <_>
          2 22 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 18 14 -1.</_>
        <_>
          3 8 9 7 2.</_>
        <_>
          12 15 9 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 18 14 -1.</_>
        <_>
          3 7 9 7 2.</_>
        <_>
          12 14 9 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 2 8 -1.</_>
        <_>
          17 8 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 19 5 3 -1.</_>
        <_>
          2 20 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 2 14 6 -1.</_>
        <_>
          5 4 14 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 9 7 4 -1.</_>
        <_>
          7 0 7 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 10 10 -1.</_>
        <_>
          16 1 5 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 2 26 -1.</_>
        <_>
          17 9 1 13 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 19 6 3 -1.</_>
        <_>
          2 20 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 11 8 4 -1.</_>
        <_>
          9 14 4 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 12 9 -1.</_>
        <_>
          8 6 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 8 2 -1.</_>
        <_>
          8 9 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 6 8 -1.</_>
        <_>
          0 1 3 4 2.</_>
        <_>
          3 5 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 2 2 -1.</_>
        <_>
          16 4 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 17 3 4 -1.</_>
        <_>
          17 18 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 12 3 6 -1.</_>
        <_>
          13 14 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 2 16 -1.</_>
        <_>
          13 11 1 8 2.</_>
        <_>
          14 19 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 6 8 -1.</_>
        <_>
          3 10 2 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 20 20 2 -1.</_>
        <_>
          6 20 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 13 2 2.</_>
        <_>
          0 10 13 2 -1.</_>
        <_>
          8 10 13 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 4 17 -1.</_>
        <_>
          7 3 2 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 6 10 -1.</_>
        <_>
          16 13 2 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 11 3 5 -1.</_>
        <_>
          14 11 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 4 12 -1.</_>
        <_>
          15 11 2 12 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 1 4 2.</_>
        <_>
          12 12 1 4 -1.</_>
        <_>
          0 12 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 13 6 6 -1.</_>
        <_>
          15 13 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 2 5 2 -1.</_>
        <_>
          16 2 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 13 2 3 -1.</_>
        <_>
          8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 1 10 -1.</_>
        <_>
          1 13 1 10 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 0 8 11 -1.</_>
        <_>
          15 2 4 11 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 10 3 7 -1.</_>
        <_>
          16 10 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 23 18 5 -1.</_>
        <_>
          7 23 6 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 3 28 -1.</_>
        <_>
          1 7 3 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 1 1 2.</_>
        <_>
          7 22 1 1 -1.</_>
        <_>
          7 22 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 3 4 -1.</_>
        <_>
          10 11 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 14 2 -1.</_>
        <_>
          4 5 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 0 1 24 -1.</_>
        <_>
          15 1 1 24 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 4 3 -1.</_>
        <_>
          16 4 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 3 1 -1.</_>
        <_>
          7 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 11 2 14 -1.</_>
        <_>
          9 9 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 1 4 4 -1.</_>
        <_>
          16 2 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 9 9 14 -1.</_>
        <_>
          1 16 9 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 0 3 6 -1.</_>
        <_>
          7 1 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 3 11 6 -1.</_>
        <_>
          5 5 11 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 2 3 3 -1.</_>
        <_>
          5 3 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 7 2 -1.</_>
        <_>
          5 7 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 4 6 -1.</_>
        <_>
          9 12 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 4 8 -1.</_>
        <_>
          8 12 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 2 22 -1.</_>
        <_>
          7 5 1 11 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 21 4 1 -1.</_>
        <_>
          12 21 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 2 3 -1.</_>
        <_>
          4 13 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 10 6 5 -1.</_>
        <_>
          12 12 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 14 8 5 -1.</_>
        <_>
          11 14 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 12 4 -1.</_>
        <_>
          4 3 12 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 6 1 2 -1.</_>
        <_>
          8 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 17 12 6 -1.</_>
        <_>
          10 19 4 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 18 4 6 -1.</_>
        <_>
          17 18 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 16 20 8 -1.</_>
        <_>
          0 14 10 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 12 3 6 -1.</_>
        <_>
          16 14 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 9 6 -1.</_>
        <_>
          0 13 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 15 2 2.</_>
        <_>
          6 11 15 2 -1.</_>
        <_>
          0 11 15 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 13 3 2 -1.</_>
        <_>
          9 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 2 12 -1.</_>
        <_>
          17 16 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 9 8 -1.</_>
        <_>
          8 10 9 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 21 2 1 -1.</_>
        <_>
          12 21 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 9 6 -1.</_>
        <_>
          13 8 3 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 9 8 8 -1.</_>
        <_>
          9 11 8 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 10 2 16 -1.</_>
        <_>
          14 10 1 8 2.</_>
        <_>
          15 18 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 2 3 -1.</_>
        <_>
          7 4 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 8 6 -1.</_>
        <_>
          0 0 4 3 2.</_>
        <_>
          4 3 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 13 21 2.</_>
        <_>
          5 0 13 21 -1.</_>
        <_>
          3 6 13 21 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 3 4 -1.</_>
        <_>
          7 13 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 3 3 -1.</_>
        <_>
          7 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 3 3 -1.</_>
        <_>
          8 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 2 28 -1.</_>
        <_>
          0 14 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 20 5 2 -1.</_>
        <_>
          3 20 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 2 20 3 -1.</_>
        <_>
          5 2 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 8 1 2.</_>
        <_>
          13 7 8 1 -1.</_>
        <_>
          1 21 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 10 4 2.</_>
        <_>
          1 11 10 4 -1.</_>
        <_>
          11 17 10 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 12 6 -1.</_>
        <_>
          2 8 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 21 2 1 -1.</_>
        <_>
          11 21 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 2 2 5 -1.</_>
        <_>
          12 2 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 3 2 -1.</_>
        <_>
          11 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 2 12 -1.</_>
        <_>
          8 11 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 3 2 -1.</_>
        <_>
          4 12 3 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 18 6 4 -1.</_>
        <_>
          5 18 3 2 2.</_>
        <_>
          8 20 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 8 8 -1.</_>
        <_>
          15 14 4 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 10 6 4 -1.</_>
        <_>
          7 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 24 21 2 -1.</_>
        <_>
          7 24 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 11 4 -1.</_>
        <_>
          4 3 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 18 3 4 -1.</_>
        <_>
          3 19 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 12 7 6 -1.</_>
        <_>
          12 14 7 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 16 4 12 2.</_>
        <_>
          17 14 4 12 -1.</_>
        <_>
          13 14 4 12 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 12 3 -1.</_>
        <_>
          12 15 4 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 5 4 3 -1.</_>
        <_>
          9 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 20 2 2 -1.</_>
        <_>
          10 21 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 18 6 10 -1.</_>
        <_>
          14 18 3 5 2.</_>
        <_>
          17 23 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 5 3 -1.</_>
        <_>
          15 2 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 12 17 12 -1.</_>
        <_>
          4 16 17 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 19 3 2 -1.</_>
        <_>
          10 20 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 4 6 -1.</_>
        <_>
          16 3 2 3 2.</_>
        <_>
          18 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 2 4 6 -1.</_>
        <_>
          16 2 2 3 2.</_>
        <_>
          18 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 3 7 -1.</_>
        <_>
          12 11 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 20 4 3 -1.</_>
        <_>
          2 21 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 12 2 2.</_>
        <_>
          8 10 12 2 -1.</_>
        <_>
          2 0 12 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 17 5 3 -1.</_>
        <_>
          2 18 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 11 3 6 -1.</_>
        <_>
          12 13 1 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 3 2 -1.</_>
        <_>
          13 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 16 6 7 -1.</_>
        <_>
          11 16 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 9 9 -1.</_>
        <_>
          9 12 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 14 4 4 -1.</_>
        <_>
          3 14 4 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 2 20 16 -1.</_>
        <_>
          1 2 10 8 2.</_>
        <_>
          11 10 10 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 3 4 -1.</_>
        <_>
          5 5 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 0 5 4 -1.</_>
        <_>
          9 1 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 16 9 9 -1.</_>
        <_>
          10 19 3 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 9 7 -1.</_>
        <_>
          13 7 3 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 0 9 4 -1.</_>
        <_>
          6 1 9 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 5 3 21 -1.</_>
        <_>
          7 12 1 7 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 10 20 -1.</_>
        <_>
          7 18 10 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 7 3 2.</_>
        <_>
          13 5 7 3 -1.</_>
        <_>
          7 5 7 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 3 24 -1.</_>
        <_>
          7 10 1 8 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 4 12 -1.</_>
        <_>
          16 21 2 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 16 12 5 -1.</_>
        <_>
          4 16 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 18 4 3 -1.</_>
        <_>
          18 19 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 12 21 -1.</_>
        <_>
          11 5 6 21 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 6 14 -1.</_>
        <_>
          8 1 3 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 5 2 -1.</_>
        <_>
          8 7 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 3 3 -1.</_>
        <_>
          7 15 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 23 2 2 -1.</_>
        <_>
          9 23 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 9 4 -1.</_>
        <_>
          4 5 9 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 13 10 2 -1.</_>
        <_>
          6 20 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 1 -1.</_>
        <_>
          11 12 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 12 3 5 -1.</_>
        <_>
          10 12 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 19 3 2 -1.</_>
        <_>
          8 20 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 8 12 -1.</_>
        <_>
          6 8 4 6 2.</_>
        <_>
          10 14 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 12 2 -1.</_>
        <_>
          11 6 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 1 4 4 -1.</_>
        <_>
          4 1 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 0 8 5 -1.</_>
        <_>
          14 0 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 3 4 -1.</_>
        <_>
          5 11 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 23 6 5 2.</_>
        <_>
          15 19 6 5 -1.</_>
        <_>
          3 19 6 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 2 8 -1.</_>
        <_>
          8 12 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 8 26 -1.</_>
        <_>
          10 1 4 13 2.</_>
        <_>
          14 14 4 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 2 8 -1.</_>
        <_>
          13 4 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 0 8 10 -1.</_>
        <_>
          14 2 4 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 7 1 11 -1.</_>
        <_>
          2 7 1 11 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 22 6 4 2.</_>
        <_>
          13 24 6 4 -1.</_>
        <_>
          3 24 6 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 22 5 4 2.</_>
        <_>
          12 24 5 4 -1.</_>
        <_>
          6 24 5 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 9 3 -1.</_>
        <_>
          15 12 3 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 21 3 2 -1.</_>
        <_>
          19 22 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 18 6 4 -1.</_>
        <_>
          14 10 6 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 18 1 3 -1.</_>
        <_>
          16 19 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 11 1 6 2.</_>
        <_>
          10 3 1 6 -1.</_>
        <_>
          6 19 1 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 19 2 -1.</_>
        <_>
          2 1 19 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 0 6 11 -1.</_>
        <_>
          16 2 2 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 6 13 1 -1.</_>
        <_>
          0 16 13 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 7 6 -1.</_>
        <_>
          3 9 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 6 9 -1.</_>
        <_>
          7 14 6 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 14 3 3 -1.</_>
        <_>
          14 14 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 3 4 -1.</_>
        <_>
          14 12 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 5 2 -1.</_>
        <_>
          5 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 16 6 -1.</_>
        <_>
          0 11 8 3 2.</_>
        <_>
          8 14 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 1 4 3 -1.</_>
        <_>
          16 2 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 18 3 3 -1.</_>
        <_>
          19 19 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 22 3 2 2.</_>
        <_>
          0 22 3 2 -1.</_>
        <_>
          18 22 3 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 20 4 4 -1.</_>
        <_>
          18 21 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 1 3 3 -1.</_>
        <_>
          16 2 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 13 18 2 -1.</_>
        <_>
          0 6 9 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 4 6 -1.</_>
        <_>
          7 5 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 2 3 4 -1.</_>
        <_>
          6 3 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 2 2 -1.</_>
        <_>
          6 6 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          4 13 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 4 6 20 -1.</_>
        <_>
          2 14 6 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 7 2 -1.</_>
        <_>
          9 8 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 2 3 -1.</_>
        <_>
          6 12 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 9 5 4 -1.</_>
        <_>
          5 10 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 20 3 1 -1.</_>
        <_>
          9 20 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 1 15 2.</_>
        <_>
          16 11 1 15 -1.</_>
        <_>
          14 11 1 15 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 20 7 8 -1.</_>
        <_>
          14 22 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 9 6 -1.</_>
        <_>
          1 15 9 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 20 3 3 -1.</_>
        <_>
          3 21 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 16 7 3 -1.</_>
        <_>
          2 17 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 0 4 28 -1.</_>
        <_>
          14 0 2 14 2.</_>
        <_>
          16 14 2 14 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 3 14 -1.</_>
        <_>
          7 4 1 14 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 4 17 -1.</_>
        <_>
          6 0 2 17 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 19 1 2 -1.</_>
        <_>
          15 20 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 1 11 6 -1.</_>
        <_>
          8 3 11 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 1 5 16 -1.</_>
        <_>
          1 5 5 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 2 8 -1.</_>
        <_>
          8 0 1 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 13 6 7 -1.</_>
        <_>
          12 15 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 8 5 6 -1.</_>
        <_>
          5 10 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 4 18 -1.</_>
        <_>
          6 8 2 18 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 4 2 -1.</_>
        <_>
          11 8 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 4 9 -1.</_>
        <_>
          9 11 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 2 12 2.</_>
        <_>
          5 6 2 12 -1.</_>
        <_>
          9 6 2 12 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 15 4 12 -1.</_>
        <_>
          16 15 2 6 2.</_>
        <_>
          18 21 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 18 12 -1.</_>
        <_>
          3 6 9 6 2.</_>
        <_>
          12 12 9 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 16 4 10 -1.</_>
        <_>
          16 16 2 5 2.</_>
        <_>
          18 21 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 3 10 -1.</_>
        <_>
          12 12 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 15 12 9 -1.</_>
        <_>
          7 18 4 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 3 8 -1.</_>
        <_>
          3 10 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 25 2 3 -1.</_>
        <_>
          18 24 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 18 19 3 2.</_>
        <_>
          0 14 19 3 -1.</_>
        <_>
          0 22 19 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 27 8 1 2.</_>
        <_>
          8 14 8 1 -1.</_>
        <_>
          0 14 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 6 4 -1.</_>
        <_>
          10 19 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 15 1 4 -1.</_>
        <_>
          8 17 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 4 3 -1.</_>
        <_>
          5 10 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 17 6 4 -1.</_>
        <_>
          14 18 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 3 3 -1.</_>
        <_>
          17 5 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 15 4 6 -1.</_>
        <_>
          13 16 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 4 4 9 -1.</_>
        <_>
          14 5 2 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 2 8 -1.</_>
        <_>
          10 7 1 4 2.</_>
        <_>
          11 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 20 20 6 -1.</_>
        <_>
          1 20 10 3 2.</_>
        <_>
          11 23 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 20 10 5 2.</_>
        <_>
          8 23 10 5 -1.</_>
        <_>
          4 23 10 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 4 20 3 -1.</_>
        <_>
          5 4 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 12 6 -1.</_>
        <_>
          9 12 6 3 2.</_>
        <_>
          15 15 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 6 9 -1.</_>
        <_>
          13 8 2 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 7 2 1 -1.</_>
        <_>
          8 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 24 21 4 -1.</_>
        <_>
          7 24 7 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 2 4 -1.</_>
        <_>
          9 9 1 2 2.</_>
        <_>
          10 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 16 6 9 -1.</_>
        <_>
          7 19 2 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 21 2 2.</_>
        <_>
          0 21 21 2 -1.</_>
        <_>
          0 21 21 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 15 3 3 -1.</_>
        <_>
          11 16 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 18 12 1 2.</_>
        <_>
          5 24 12 1 -1.</_>
        <_>
          1 12 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 20 8 2 -1.</_>
        <_>
          9 20 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 2 9 -1.</_>
        <_>
          8 0 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 16 3 2 -1.</_>
        <_>
          7 17 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 2 2 -1.</_>
        <_>
          3 11 1 1 2.</_>
        <_>
          4 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 4 8 -1.</_>
        <_>
          15 2 4 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 3 6 7 -1.</_>
        <_>
          12 5 2 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 1 4 8 -1.</_>
        <_>
          16 1 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 7 4 -1.</_>
        <_>
          14 10 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 8 8 5 -1.</_>
        <_>
          14 10 4 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 6 18 18 -1.</_>
        <_>
          3 6 9 9 2.</_>
        <_>
          12 15 9 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 14 6 2.</_>
        <_>
          1 8 14 6 -1.</_>
        <_>
          1 8 14 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 19 3 6 -1.</_>
        <_>
          19 20 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 20 3 2 -1.</_>
        <_>
          13 20 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 3 21 -1.</_>
        <_>
          11 10 1 7 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 19 6 6 -1.</_>
        <_>
          0 19 3 3 2.</_>
        <_>
          3 22 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 4 8 -1.</_>
        <_>
          15 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 20 8 -1.</_>
        <_>
          1 0 10 4 2.</_>
        <_>
          11 4 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 6 13 -1.</_>
        <_>
          17 5 2 13 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 6 8 8 2.</_>
        <_>
          11 11 8 8 -1.</_>
        <_>
          13 1 8 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 2 20 6 -1.</_>
        <_>
          1 2 10 3 2.</_>
        <_>
          11 5 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 6 12 -1.</_>
        <_>
          0 14 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 3 3 -1.</_>
        <_>
          3 13 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 12 2 3 -1.</_>
        <_>
          5 13 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 3 6 20 -1.</_>
        <_>
          18 18 3 10 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 19 4 3 -1.</_>
        <_>
          3 20 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 9 9 8 -1.</_>
        <_>
          7 11 9 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 8 3 12 -1.</_>
        <_>
          7 12 1 4 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 1 6 2.</_>
        <_>
          2 19 1 6 -1.</_>
        <_>
          12 5 1 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 3 4 -1.</_>
        <_>
          5 4 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 8 3 6 -1.</_>
        <_>
          15 10 3 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 0 4 6 -1.</_>
        <_>
          18 0 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 20 12 3 -1.</_>
        <_>
          6 21 4 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 8 10 -1.</_>
        <_>
          15 11 4 10 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 20 3 2 -1.</_>
        <_>
          18 21 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 7 4 1 -1.</_>
        <_>
          7 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 12 4 -1.</_>
        <_>
          4 1 12 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 13 3 4 -1.</_>
        <_>
          7 14 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 4 3 -1.</_>
        <_>
          5 4 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 0 12 26 -1.</_>
        <_>
          1 0 6 13 2.</_>
        <_>
          7 13 6 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 3 4 -1.</_>
        <_>
          4 1 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 3 2 18 -1.</_>
        <_>
          8 3 1 9 2.</_>
        <_>
          9 12 1 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 16 6 6 2.</_>
        <_>
          0 13 6 6 -1.</_>
        <_>
          0 13 6 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 17 16 7 2.</_>
        <_>
          5 15 16 7 -1.</_>
        <_>
          1 15 16 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 12 1 -1.</_>
        <_>
          10 16 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 6 6 4 -1.</_>
        <_>
          15 6 6 2 2.</_></rects>
      <tilted>1</tilted></_></features></cascade>
</opencv_storage>
