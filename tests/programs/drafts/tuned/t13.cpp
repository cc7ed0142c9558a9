#include<iostream>
#include<cstdlib>
using namespace std;
char mg[10][10];
int n,m,t,mx,my,yes;
void zou(int i,int j,int k)
{
    if(yes) return;
    if(i==mx&&j==my)
    {
        if(k==t) yes=1;
        return;
    }
    if(abs(i-mx)+abs(j-my)>t-k) return;
    if(i-1>0&&mg[i-1][j]!='X')   //上
    {
        mg[i-1][j]='X';
        zou(i-1,j,k+1);
        mg[i-1][j]='.';
    }
    if(i+1<n&&mg[i+1][j]!='X')   //下
    {
        mg[i+1][j]='X';
        zou(i+1,j,k+1);
        mg[i+1][j]='.';
    }
    if(j-1>0&&mg[i][j-1]!='X')   //左
    {
        mg[i][j-1]='X';
        zou(i,j-1,k+1);
        mg[i][j-1]='.';
    }
    if(j+1<m&&mg[i][j+1]!='X')   //右
    {
        mg[i][j+1]='X';
        zou(i,j+1,k+1);
        mg[i][j-1]='.';
    }
}
int main()
{
    int i,j,gx,gy;
    while(cin>>n>>m>>t)
    {
        if(!n&&!m&&!t) return 0;
        for(i=0;i<n;i++) cin>>mg[i];
        for(i=0;i<n;i++)
            for(j=0;j<m;j++)
                if(mg[i][j]=='S') {gx=i;gy=j;mg[i][j]='X';}
                else if(mg[i][j]=='D') {mx=i;my=j;}
        yes=0;
        if((gx+gy)%2==(mx+my+t)%2) zou(gx,gy,0);
        if(yes) cout<<"YES"<<endl;
        else cout<<"NO"<<endl;
    }
}
